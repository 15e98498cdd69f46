#pragma once

#include <memory>
#include <optional>

#include "src/storage/options.hpp"
#include "src/ui/tui/cell_writer.hpp"
#include "src/ui/tui/display.hpp"
#include "src/ui/tui/keys.hpp"
#include "src/ui/tui/line_gauge.hpp"
#include "src/ui/tui/picture.hpp"
#include "src/ui/tui/pixel_writer.hpp"

namespace jeux::ui::tui {

/// The full screen, which is given back however the program ends. There is one at a time.
class Terminal {
 public:
  /// Null if the options ask for line mode, or if the input or the output is no terminal, or one
  /// that cannot address its cursor.
  static std::unique_ptr<Terminal> open(const storage::PlayOptions& options);

  Terminal(const Terminfo& terminfo, Display display, bool mouse);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  Cell size() const { return size_; }
  Display& display() { return display_; }
  /// Sends what differs from the last picture.
  void show(const Picture& picture);
  /// Also comes back, with no key, at the deadline, when `other` can be read, and when the window
  /// or the style has changed.
  Key read(int other = -1, std::optional<Clock::time_point> deadline = {});

  /// For a screen that cannot take an Escape back: waits to see whether this key is only the start
  /// of another, and gives the one that was meant.
  Key settled(Key key);
  /// Asks the terminal to answer once it has shown all that was sent.
  void probe();
  /// Whether the line is too slow for an animation, or has fallen behind.
  bool lags() const;

 private:
  void enter();
  void leave();
  Key await_key(int other, std::optional<Clock::time_point> deadline);
  bool wait(int other, std::optional<Clock::time_point> deadline);
  void measure();
  bool attend_to_signals();
  bool take_answer(const Key& key);
  void receive();

  Terminfo terminfo_;
  Display display_;
  bool mouse_;
  bool takes_paste_ = false;
  CellWriter cells_;
  PixelWriter pixels_;
  KeyDecoder keys_;
  /// One that came while an Escape was being settled.
  std::optional<Key> unread_;
  LineGauge line_;
  Cell size_;
  /// Of the picture on show.
  std::vector<Link> links_;
  /// That of what is on the screen; nothing if the screen must be drawn afresh.
  std::optional<render::Style> drawn_;
  /// Whether the last picture should be made again at once.
  bool stale_ = false;
  bool closed_ = false;
};

}  // namespace jeux::ui::tui

#pragma once

#include <memory>
#include <optional>

#include "src/ui/render/canvas.hpp"
#include "src/ui/tui/keys.hpp"
#include "src/ui/tui/palette.hpp"

namespace jeux::ui::tui {

struct Picture {
  /// If it is larger than the window, the size that it needs is shown in its place.
  render::Canvas canvas;
  /// Where the terminal's own cursor rests, and whether it shows there.
  Cell caret;
  bool typing = false;
};

/// The full screen, which is given back however the program ends. There is one at a time.
class Terminal {
 public:
  /// Null if the input or the output is no terminal, or one that cannot address its cursor. An
  /// unknown TERM is taken for the common one that it most resembles.
  static std::unique_ptr<Terminal> open(bool mouse);

  explicit Terminal(bool mouse);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  Cell size() const { return size_; }
  /// Sends what differs from the last picture.
  void show(const Picture& picture);
  /// Also comes back, with no key, at the deadline or when `other` can be read.
  Key read(int other = -1, std::optional<Clock::time_point> deadline = {});

  /// Asks the terminal to answer once it has shown all that was sent.
  void probe();
  /// Whether the line is too slow for an animation, or has fallen behind.
  bool lags() const;

 private:
  void enter() const;
  void leave();
  void measure();
  bool attend_to_signals();
  void receive();

  bool mouse_;
  Palette palette_;
  KeyDecoder keys_;
  Cell size_;
  bool closed_ = false;
  std::optional<Clock::time_point> probed_;
  bool answers_probes_ = false;
};

}  // namespace jeux::ui::tui

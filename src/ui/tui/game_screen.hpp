#pragma once

#include "src/ui/tui/command_runner.hpp"
#include "src/ui/tui/pointer.hpp"
#include "src/ui/tui/terminal.hpp"

namespace jeux::ui::tui {

/// A game on the full screen. It is given keys and the time, and gives pictures.
class GameScreen {
 public:
  GameScreen(session::GameClient& client, storage::PlayOptions& options, Display& display);

  /// Takes the client's events until one must be shown. With `hurry`, none is animated.
  void advance(bool hurry);
  Picture draw(Cell window);
  void press(const Key& key);
  /// Goes to the study board and comes back, if the person has asked to.
  void take_detour(const session::TakeDetour& take);

  /// What to wait for, besides a key, before advancing again.
  int descriptor() const;
  std::optional<Clock::time_point> deadline() const;
  bool animating() const { return shown_.animating(); }
  std::optional<session::Parting> parting() const { return input_.commands.parting; }

 private:
  /// All that Escape can change.
  struct Input {
    CommandRunner commands;
    Pointer pointer;
    std::optional<std::string> typed;
  };

  void take(const session::Event& event, bool hurry);
  void show_hint(const session::Event& hint);
  void begin_move();
  void aim_cursor(bool insist);
  void handle(const Key& key);
  void enter_line(const std::string& line);
  void activate(Spot spot);
  void submit(const std::string& move);
  ScreenModel model() const;

  Playback shown_;
  Input input_;
  EscapeGuard<Input> guard_;
  SpotMap spots_;
  Cell window_{80, 24};
  bool keys_struck_ = false;
  /// Whether a hint has said where to look in this position.
  bool clued_ = false;
  /// When the person's only move will be played for them.
  std::optional<Clock::time_point> only_move_due_;
};

session::Parting play_on_screen(Terminal& terminal, session::GameClient& client,
                                storage::PlayOptions& options,
                                const session::TakeDetour& detour = {});

}  // namespace jeux::ui::tui

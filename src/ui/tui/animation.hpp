#pragma once

#include <deque>

#include "games/api/position.hpp"
#include "src/ui/tui/keys.hpp"

namespace jeux::ui::tui {

/// The moments that let the eye follow an action. They are chosen by the clock, so a slow screen
/// drops some and never falls behind.
class Animation {
 public:
  /// Of the last action. `foreign` is one that the person did not choose, and `followed` one after
  /// which the game goes on without them.
  void start(const Position& position, Seat viewer, bool foreign, bool followed);
  void skip() { moments_.clear(); }

  /// Drops the moments that are past; true if any is left.
  bool running(Clock::time_point now);
  /// Null at rest, and while the result of the action is being held on the screen.
  const Frame* frame() const;
  std::optional<Clock::time_point> deadline() const;

 private:
  struct Moment {
    std::optional<Frame> frame;
    Clock::time_point end;
  };

  void add(std::optional<Frame> frame, Clock::duration length);
  void add_move(const Position& position, Seat viewer, bool foreign);

  std::deque<Moment> moments_;
};

}  // namespace jeux::ui::tui

#pragma once

#include <deque>

#include "src/ui/tui/choreography.hpp"
#include "src/ui/tui/screen_model.hpp"

namespace jeux::ui::tui {

/// Shows the moments of an action by the clock, so a slow screen drops some and never falls behind.
class Animation {
 public:
  void start(std::vector<Moment> moments);
  void skip() { moments_.clear(); }

  /// Drops the moments that are past; true if any is left.
  bool running(Clock::time_point now);
  /// False at rest, and while the result of the action is being held on the screen.
  bool in_mid_action() const { return !moments_.empty() && moments_.front().scene; }
  /// In mid-action, puts the moment on the board in place of the position and its marks.
  void show(ScreenModel& model) const;
  std::optional<Clock::time_point> deadline() const;

 private:
  std::deque<Moment> moments_;
  Clock::time_point first_began_;
};

}  // namespace jeux::ui::tui

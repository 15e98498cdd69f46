#include "games/families/circuits/course.hpp"

#include <algorithm>
#include <limits>

namespace jeux::circuits {

Course::Course(const Route& route, const race::Lots& lots, bool paired)
    : base_(route.base), goal_(route.goal), second_entry_(route.second_entry), lots_(lots) {
  Line starts;
  for (auto& ends : reached_) ends.fill(no_point);
  for (Point from = 0; from < most_points; ++from) {
    const Line& counted = route.onward[from];
    if (!counted.empty()) starts.push_back(from);
    for (const std::size_t thrown : lots) {
      if (thrown > counted.size()) continue;
      reached_[from][thrown] = counted[thrown - 1];
      odds_[from][counted[thrown - 1]] += race::throw_weights[thrown];
    }
  }
  for (const Point one : starts) {
    work_out_time(one, goal_);
    for (const Point other : paired ? starts : Line{}) work_out_time(one, other);
  }
}

/// Every move goes forward, so the recursion ends. A throw that cannot be played is thrown anew.
int Course::work_out_time(Point one, Point other) {
  if (times_[one][other] != 0 || (one == goal_ && other == goal_)) return times_[one][other];
  constexpr int never = std::numeric_limits<int>::max();
  const auto time_after = [&](Point from, Point stays, int thrown) {
    const bool has_choice = from == base_ && thrown == 1 && second_entry_ != no_point;
    const Point to = has_choice ? second_entry_ : reached(from, thrown);
    return to == no_point ? never : work_out_time(to, stays);
  };
  int total = race::total_weight * one_throw;
  int playable = 0;
  for (const int thrown : lots_) {
    const int best = std::min(time_after(one, other, thrown), time_after(other, one, thrown));
    if (best == never) continue;
    total += race::throw_weights[thrown] * best;
    playable += race::throw_weights[thrown];
  }
  // A 1 can be played from anywhere but the goal.
  const int time = total / std::max(playable, 1);
  return times_[one][other] = times_[other][one] = static_cast<std::int16_t>(time);
}

}  // namespace jeux::circuits

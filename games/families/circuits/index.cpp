#include "games/families/circuits/index.hpp"

namespace jeux::circuits {

Index::Index(const Rules& rules, const Board& /*board*/) : rules_(rules) {
  if (rules.seats() != 2 || rules.settings().pieces != 2) return;
  for (const Seat seat : {0, 1}) rank_side(seat);
  slices_.push_back(sides_[0].size() * sides_[1].size());
}

void Index::rank_side(Seat seat) {
  const Course& course = rules_.course(seat);
  Line from_goal;
  for (Point point = course.base(); point != no_point; point = course.reached(point, 1)) {
    from_goal.insert(from_goal.begin(), point);
  }
  for (Number far = 0; far < from_goal.size(); ++far) {
    steps_left_[seat][from_goal[far]] = far;
    for (Number near = 0; near <= far; ++near) {
      const auto [low, high] = std::minmax(from_goal[near], from_goal[far]);
      sides_[seat].push_back({low, high, no_point, no_point});
    }
  }
}

}  // namespace jeux::circuits

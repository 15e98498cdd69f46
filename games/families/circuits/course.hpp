#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/board/board.hpp"
#include "games/race/lots.hpp"

namespace jeux::circuits {

inline constexpr int most_colours = 4;
inline constexpr int most_pieces = 4;
/// A board of 8 by 8, and a base for each colour.
inline constexpr int most_points = 68;

/// The way that one colour goes.
struct Route {
  Point base = no_point;
  Point goal = no_point;
  /// Where a 1 may also enter a piece.
  Point second_entry = no_point;
  /// For each point, those that a move from it counts, as far as any throw can be played.
  std::array<Line, most_points> onward{};
};

/// A route as flat tables, with the odds that follow from it.
class Course {
 public:
  /// One throw, as a unit of time.
  static constexpr int one_throw = 64;

  Course() = default;
  /// `paired` also works out the time that two pieces take together.
  Course(const Route& route, const race::Lots& lots, bool paired);

  Point base() const { return base_; }
  Point goal() const { return goal_; }
  Point second_entry() const { return second_entry_; }
  /// `no_point` if the throw cannot be played from there.
  Point reached(Point from, int thrown) const { return reached_[from][thrown]; }
  /// The weight of the throws that lead from one point to another.
  int odds(Point from, Point to) const { return odds_[from][to]; }
  /// How long two pieces take to finish, well played and left alone. A lone one pairs with the
  /// goal.
  int time_left(Point one, Point other) const { return times_[one][other]; }

 private:
  int work_out_time(Point one, Point other);

  Point base_ = no_point;
  Point goal_ = no_point;
  Point second_entry_ = no_point;
  race::Lots lots_{};
  std::array<std::array<Point, race::highest_throw + 1>, most_points> reached_{};
  std::array<std::array<std::uint8_t, most_points>, most_points> odds_{};
  std::array<std::array<std::int16_t, most_points>, most_points> times_{};
};

}  // namespace jeux::circuits

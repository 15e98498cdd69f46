#pragma once

#include <array>
#include <functional>
#include <vector>

#include "games/board/geometry.hpp"
#include "games/board/move_set.hpp"

namespace jeux {

/// The steps and jumps of many pieces at once, by shifting bitboards. All the steps whose points
/// differ by the same number form a lane, which one shift serves; so do jumps. A grid has a lane
/// for each of its axes, and an irregular board a few more.
class Strides {
 public:
  /// Whether a piece may go from a point to a neighbour, or over that neighbour.
  using Filter = std::function<bool(Point from, Point next)>;

  explicit Strides(const Board& board, const Filter& allowed = {});

  /// The neighbours that a piece may step to or jump over.
  Bits64 ways_from(Point point) const { return ways_[point]; }

  /// The points that are one step from a set.
  Bits64 around(Bits64 set) const {
    Bits64 found = 0;
    for (const Lane& lane : steps_) {
      found |= (set & lane.rising) << lane.span | (set >> lane.span & lane.falling);
    }
    return found;
  }

  void add_steps(Bits64 movers, Bits64 targets, MoveSet& moves) const {
    for (const Lane& lane : steps_) moves.add_group(lane.lows(movers, targets), lane.span);
  }

  int count_steps(Bits64 movers, Bits64 targets) const {
    int total = 0;
    for (const Lane& lane : steps_) total += count(lane.lows(movers, targets));
    return total;
  }

  void add_jumps(Bits64 movers, Bits64 over, Bits64 targets, MoveSet& moves) const {
    for (const Lane& lane : jumps_) {
      moves.add_group(lane.lows(movers, targets) & over >> lane.middle, lane.span);
    }
  }

  /// The points of `over` that have one of `movers` on one side and one of `targets` on the other.
  Bits64 middles(Bits64 movers, Bits64 over, Bits64 targets) const {
    Bits64 found = 0;
    for (const Lane& lane : jumps_) found |= lane.lows(movers, targets) << lane.middle;
    return found & over;
  }

  /// Visits each Leap whose points are in the three sets; the first and third are disjoint.
  template <class Visit>
  void for_each_leap(Bits64 first, Bits64 second, Bits64 third, Visit visit) const {
    for (const Lane& lane : jumps_) {
      for (const Point low : Points(lane.lows(first, third) & second >> lane.middle)) {
        const auto middle = static_cast<Point>(low + lane.middle);
        const auto high = static_cast<Point>(low + lane.span);
        visit(contains(first, low) ? Leap{low, middle, high} : Leap{high, middle, low});
      }
    }
  }

 private:
  /// Each move is known by the lower of its two ends.
  struct Lane {
    /// From the lower end to the point jumped, and to the higher end.
    unsigned middle = 0;
    unsigned span = 0;
    /// The moves that may be made from the lower end, and those that may be made towards it.
    Bits64 rising = 0;
    Bits64 falling = 0;

    Bits64 lows(Bits64 movers, Bits64 targets) const {
      return (movers & targets >> span & rising) | (targets & movers >> span & falling);
    }
  };

  static void enter(std::vector<Lane>& lanes, Point from, Point to, unsigned middle);

  std::vector<Lane> steps_;
  std::vector<Lane> jumps_;
  std::array<Bits64, Geometry::max_points> ways_{};
};

}  // namespace jeux

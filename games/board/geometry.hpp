#pragma once

#include <array>

#include "games/board/bits.hpp"
#include "games/board/board.hpp"

namespace jeux {

/// How the points of a small board stand to one another, as flat tables for the fast path.
class Geometry {
 public:
  static constexpr int max_points = 48;

  explicit Geometry(const Board& board);

  int size() const { return size_; }
  Bits64 all() const { return all_; }
  Bits64 neighbours(Point point) const { return neighbours_[point]; }
  /// The other points of the lines through a point.
  Bits64 aligned(Point point) const { return aligned_[point]; }
  /// The points strictly between two points of a line.
  Bits64 between(Point from, Point to) const { return between_[from][to]; }
  /// The point that follows two neighbours on their line, as a set: empty where the line ends.
  Bits64 beyond(Point from, Point over) const { return bit<Bits64>(beyond_[from][over]) & all_; }
  /// The number of steps on an empty board.
  int distance(Point from, Point to) const { return distance_[from][to]; }

  /// Where a piece comes down after jumping each of some neighbours.
  Bits64 landings(Point from, Bits64 over) const {
    Bits64 found = 0;
    for (const Point next : Points(over & neighbours_[from])) found |= beyond(from, next);
    return found;
  }

  /// The pieces of a set that face each other across a point.
  Bits64 flankers(Point middle, Bits64 set) const {
    Bits64 found = 0;
    for (const Point side : Points(set & neighbours_[middle])) found |= beyond(side, middle);
    return found & set;
  }

  /// The sum of the distances from each point of one set to each point of another.
  int spread(Bits64 some, Bits64 others) const {
    int total = 0;
    for (const Point one : Points(some)) {
      for (const Point other : Points(others)) total += distance_[one][other];
    }
    return total;
  }

 private:
  template <class T>
  using ByPoint = std::array<T, max_points>;

  void trace(Point from, const Line& ray);
  void measure_from(Point from);

  int size_;
  Bits64 all_;
  ByPoint<Bits64> neighbours_{};
  ByPoint<Bits64> aligned_{};
  ByPoint<ByPoint<Bits64>> between_{};
  /// `max_points`, which is on no board, stands for none.
  ByPoint<ByPoint<Point>> beyond_{};
  ByPoint<ByPoint<std::uint8_t>> distance_{};
};

}  // namespace jeux

#pragma once

#include <array>

#include "games/board/bits.hpp"

namespace jeux {

/// From a square to one of its eight neighbours.
struct Direction {
  int columns;
  int rows;

  constexpr Direction operator-() const { return {-columns, -rows}; }
};

inline constexpr std::array<Direction, 4> orthogonal_directions{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The points of `Board::grid` as a bitboard. A constant direction costs one shift and one mask.
template <Bitboard Bits, int Columns, int Rows>
struct Grid {
  static constexpr int size = Columns * Rows;
  static constexpr Bits all = bit<Bits>(size) - 1;
  static constexpr Bits first_row = bit<Bits>(Columns) - 1;
  static constexpr Bits first_column = all / first_row;
  static constexpr Bits last_row = first_row << (size - Columns);
  static constexpr Bits last_column = first_column << (Columns - 1);
  static constexpr Bits edge = first_row | last_row | first_column | last_column;
  static constexpr Bits corners = (first_row | last_row) & (first_column | last_column);

  /// The rows from one to another, counted from 0.
  static constexpr Bits rows(int first, int last) {
    return bit<Bits>((last + 1) * Columns) - bit<Bits>(first * Columns);
  }

  /// What a step adds to a point's number.
  static constexpr int offset(Direction direction) {
    return direction.rows * Columns + direction.columns;
  }

  /// Every point moved by one step; those that would leave the board are dropped.
  [[gnu::always_inline]] static constexpr Bits shifted(Bits set, Direction direction) {
    if (direction.columns != 0) set &= ~(direction.columns > 0 ? last_column : first_column);
    const int distance = offset(direction);
    return distance > 0 ? set << distance & all : set >> -distance;
  }

  /// The points that share a side with a point of the set.
  static constexpr Bits around(Bits set) {
    return shifted(set, {1, 0}) | shifted(set, {0, 1}) | shifted(set, {-1, 0}) |
           shifted(set, {0, -1});
  }
};

}  // namespace jeux

#pragma once

#include <array>

#include "games/board/bits.hpp"
#include "games/families/linotte/dice.hpp"

namespace jeux::linotte {

inline constexpr int side = 5;
inline constexpr int square_count = side * side;

/// From a1, row by row.
inline constexpr std::array<Label, square_count> square_labels{
    Threes, Twos,   Carre,  Fives, Fours,   //
    Sixes,  Sec,    Quinte, Small, Ones,    //
    Small,  Full,   Yam,    Appel, Quinte,  //
    Twos,   Carre,  Sec,    Full,  Fives,   //
    Ones,   Threes, Appel,  Fours, Sixes};

inline constexpr std::array<Bits32, label_count> squares_labelled = [] {
  std::array<Bits32, label_count> squares{};
  for (unsigned point = 0; point < square_count; ++point) {
    squares[square_labels[point]] |= bit<Bits32>(point);
  }
  return squares;
}();

/// One of the four ways that a run can lie.
struct Direction {
  unsigned step;
  /// The squares that have two more beyond them.
  Bits32 room;

  /// Where three of the squares in a line begin.
  constexpr Bits32 threes(Bits32 squares) const {
    return squares & squares >> step & squares >> 2 * step & room;
  }
  constexpr Bits32 fives(Bits32 squares) const {
    return threes(squares) & threes(squares) >> 2 * step;
  }
};

inline constexpr Bits32 left_columns = 0b00111'00111'00111'00111'00111;
inline constexpr Bits32 low_rows = 0b11111'11111'11111;
inline constexpr std::array<Direction, 4> directions{{{1, left_columns},
                                                      {side, low_rows},
                                                      {side + 1, left_columns& low_rows},
                                                      {side - 1, left_columns << 2U & low_rows}}};

/// A run of n pieces scores n - 2, which is the number of threes in it.
constexpr int points_of(Bits32 pieces) {
  int points = 0;
  for (const Direction& direction : directions) points += count(direction.threes(pieces));
  return points;
}

constexpr bool has_five(Bits32 pieces) {
  Bits32 fives = 0;
  for (const Direction& direction : directions) fives |= direction.fives(pieces);
  return fives != 0;
}

}  // namespace jeux::linotte

#pragma once

// The eight by eight board as a bitboard: a1, at the top left, is bit 0, and h8 bit 63.

#include "games/board/bits.hpp"

namespace jeux::othello {

using Squares = Bits64;

inline constexpr int side = 8;
inline constexpr int square_count = side * side;
inline constexpr Squares first_column = 0x0101010101010101;
inline constexpr Squares last_column = first_column << 7U;
inline constexpr Squares inner_columns = ~(first_column | last_column);
inline constexpr Squares top_and_bottom = 0xff000000000000ff;
inline constexpr Squares corners = top_and_bottom & ~inner_columns;

/// The squares to the left and the right.
constexpr Squares abreast(Squares set) {
  return (set & ~last_column) << 1U | (set & ~first_column) >> 1U;
}

/// The squares above and below.
constexpr Squares in_file(Squares set) {
  return set << side | set >> side;
}

/// The squares that touch the set in any of the eight directions.
constexpr Squares around(Squares set) {
  return abreast(set) | in_file(set | abreast(set));
}

constexpr Squares upside_down(Squares set) {
  return __builtin_bswap64(set);
}

constexpr Squares mirrored(Squares set) {
  set = (set >> 1U & 0x5555555555555555) | (set & 0x5555555555555555) << 1U;
  set = (set >> 2U & 0x3333333333333333) | (set & 0x3333333333333333) << 2U;
  return (set >> 4U & 0x0f0f0f0f0f0f0f0f) | (set & 0x0f0f0f0f0f0f0f0f) << 4U;
}

}  // namespace jeux::othello

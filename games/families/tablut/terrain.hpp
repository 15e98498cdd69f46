#pragma once

#include <array>

#include "games/families/tablut/settings.hpp"
#include "games/families/tablut/squares.hpp"

namespace jeux::tablut {

/// What the throne and the camps do to moves and captures, whatever stands on the board.
struct Terrain {
  explicit Terrain(const Settings& settings);

  /// What no piece may stop on or cross, when it starts from a square.
  Squares closed_from(Point from) const;

  /// The squares that are closed to a piece outside them.
  Squares walls = 0;
  /// What a soldier is taken against, even while the king holds the throne.
  Squares hostile = 0;
  /// By square, where the king could go on an empty board.
  std::array<Squares, square_count> king_range{};
  /// By square, where a soldier could come from on an empty board.
  std::array<Squares, square_count> soldier_origins{};
  /// By square, where a soldier could go on an empty board, in the form of `SoldierMoves`.
  std::array<Bits32, square_count> soldier_stops{};
};

}  // namespace jeux::tablut

#pragma once

// What each side does along a line, as the game's own reports tell it.

#include <string>
#include <vector>

#include "games/api/position.hpp"

namespace jeux::analysis {

/// A reason looks at the stints of a line up to this one, counted from 0.
inline constexpr std::size_t reason_horizon = 6;

struct Capture {
  Point point;
  Piece piece;
};

/// The actions of one seat in a row.
struct Stint {
  Seat seat;
  /// The length of the line at its end.
  std::size_t end = 0;
  /// Enemy pieces, less the discs that are only turned over.
  std::vector<Capture> captures = {};
  /// The pieces or the stored seeds that it gains, and that it gives the other side.
  int won = 0;
  int given = 0;
  /// In the infinitive.
  Words feats = {};
  Words setbacks = {};
};

/// The line has no action of chance.
std::vector<Stint> stints_of(const Position& position, const std::vector<Action>& line);

/// How many stints begin in the last so many actions. In a solitaire, each turn is one.
std::size_t count_stints(const Position& position, std::size_t actions);

/// Whether what is won is seeds.
bool has_stores(const Game& game);

}  // namespace jeux::analysis

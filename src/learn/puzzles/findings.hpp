#pragma once

// Whether a position, at the start of a seat's turn, is a puzzle.

#include <optional>

#include "ai/player.hpp"
#include "ai/tablebase/tablebase.hpp"
#include "src/learn/puzzles/prover.hpp"
#include "src/learn/puzzles/puzzle.hpp"

namespace jeux::learn::puzzles {

/// How long a win may be, and how long the punishment of a wrong way to hold.
inline constexpr int most_winning_turns = 6;
inline constexpr int most_punishing_turns = 3;

struct Finding {
  Aim aim;
  std::vector<Turn> solutions;
  /// The turns that there are to choose from.
  std::size_t choices = 0;
  int turns = 0;
  /// Of a best turn: from 1 if another is only just a clear gap behind it, towards 0.
  double closeness = 0;

  /// Whether a guess would more likely be wrong, and the right turns have one idea or few.
  bool is_sharp() const;
};

/// A proven win, sharp or not. Nothing if there is none that is short enough to prove.
std::optional<Finding> find_win(const Position& position);

/// A proven draw that a wrong turn loses. Without a table, only near the end of the game.
std::optional<Finding> find_hold(const Position& position, const ai::tablebase::Tablebase* table);

/// A turn that is worth `gap` more than any other, in expected score, to searches of two depths.
std::optional<Finding> find_best(const Position& position, ai::Player& judge, double gap);

}  // namespace jeux::learn::puzzles

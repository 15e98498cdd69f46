#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/api/position.hpp"

namespace jeux::learn::puzzles {

enum class Aim : std::uint8_t {
  /// Proven: the solutions win within `turns`, and nothing wins sooner.
  Win,
  /// Proven: the solutions draw, and all else loses.
  Hold,
  /// Judged by a search: the solutions are far better than all else.
  Best
};

/// "win", "hold" or "best".
std::string_view name_of(Aim aim);

struct Puzzle {
  /// The same for a position and its mirror images.
  std::string id;
  int rating = 0;
  Aim aim = Aim::Best;
  /// Of a win: the fewest turns of one's own that it takes against any defence.
  int turns = 0;
  /// The actions from the start of the game, as `packed_history` gives them.
  std::string history;
  /// Every right first turn, in tokens.
  std::vector<Words> solutions;

  /// Throws an Error if the history is not one of this game.
  std::unique_ptr<Position> position(const Game& game) const;
};

/// About a character an action: its rank among the legal tokens, which no release changes.
std::string packed_history(const Position& position);

/// A file of puzzles: a heading, and then a line for each.
std::string write_puzzles(const Selection& rules, std::span<const Puzzle> puzzles);
/// Throws an Error that gives the line at fault.
std::vector<Puzzle> read_puzzles(const Selection& rules, std::string_view text);

}  // namespace jeux::learn::puzzles

#pragma once

// One method for every game: players of unequal strength play, and the positions that they pass
// through are tried as puzzles.

#include <cstdint>
#include <functional>
#include <set>
#include <string>

#include "src/learn/puzzles/puzzle.hpp"

namespace jeux::learn::puzzles {

struct Order {
  std::size_t count = 0;
  std::uint64_t seed = 0;
  /// The ids of puzzles not to give.
  std::set<std::string> known = {};
  /// Whether the table of a small solved game may be computed and kept, to prove its draws.
  bool tables = false;
  /// Told how many there are after each game. It gives false to stop.
  std::function<bool(std::size_t)> goes_on = {};
};

/// From easy to hard. Fewer than were ordered if the game seems to have no more.
std::vector<Puzzle> mine(const Game& game, Order order);

}  // namespace jeux::learn::puzzles

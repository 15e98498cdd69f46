#pragma once

#include <chrono>
#include <optional>

#include "ai/tablebase/shared_tablebase.hpp"

namespace jeux::ai::proof {

struct Solution {
  /// For the seat whose turn it is: 0, 0.5 or 1, or with dice its probability of winning.
  float expectation = 0;
  /// Nothing while a throw is due.
  std::optional<Action> best;
  /// The final margin, in a game that is solved for it.
  std::optional<int> margin;
};

/// The exact value of a position with its history: from the game's table, which is built if need
/// be, or else by a search of at most `time`, which has a default. Throws an Error that says why
/// there is none.
Solution solve(const Position& position, std::optional<std::chrono::seconds> time,
               const tablebase::Notify& notify);

}  // namespace jeux::ai::proof

#pragma once

#include "src/match/runner/ledger.hpp"

namespace jeux::match::runner {

struct RunOptions {
  int jobs = 1;
  bool details = false;
  /// The games of this run's share, played or not.
  std::uint64_t total = 0;
};

/// Plays all that the ledger hands out. Gives the signal that interrupted it, or 0. If a game or a
/// file fails, it stops the other games and throws that error.
int run_games(const Plan& plan, Ledger& ledger, const RunOptions& options);

}  // namespace jeux::match::runner

#pragma once

#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <string>

#include "games/api/dice.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {

/// The weight of each outcome of chance, by its token.
using Odds = std::map<std::string, int>;

inline const Odds stick_odds{{"@1", 4}, {"@2", 6}, {"@3", 4}, {"@4", 1}, {"@5", 1}};

/// Pearson's test. Fair dice pass the limit, five deviations above the mean, all but always.
inline void check_fit(const std::map<std::string, int>& seen, const Odds& odds) {
  double throws = 0;
  double total = 0;
  for (const auto& [token, times] : seen) throws += times;
  for (const auto& [token, weight] : odds) total += weight;
  double misfit = 0;
  for (const auto& [token, weight] : odds) {
    const double expected = throws * weight / total;
    const double gap = (seen.contains(token) ? seen.at(token) : 0) - expected;
    misfit += gap * gap / expected;
  }
  const double freedom = static_cast<double>(odds.size()) - 1;
  CHECK(misfit < freedom + 5 * std::sqrt(2 * freedom));
}

/// The outcomes that are due have these weights, and fall by them over many seeds.
inline void check_odds(const Trial& trial, const Odds& odds, int seeds = 8000) {
  const Position& position = trial.position();
  Odds listed;
  for (const Action outcome : position.actions()) {
    listed[trial.game().token(outcome)] = position.weight(outcome);
  }
  REQUIRE(listed == odds);
  std::map<std::string, int> seen;
  for (int seed = 0; seed < seeds; ++seed) ++seen[trial.game().token(throw_dice(position, seed))];
  check_fit(seen, odds);
}

/// For a game with one kind of throw: the first throw, and all those of whole games, fit the odds.
inline void check_throws(std::string_view game, const Odds& odds) {
  check_odds(Trial(game), odds);
  std::map<std::string, int> seen;
  for (int seed = 0, throws = 0; throws < 8000; ++seed) {
    const Trial trial(game);
    Position& position = trial.position();
    for (; !position.outcome().over(); ++throws) {
      const Action thrown = throw_dice(position, seed);
      ++seen[trial.game().token(thrown)];
      position.play(thrown);
      position.play(position.actions().back());
    }
  }
  check_fit(seen, odds);
}

}  // namespace jeux::testing

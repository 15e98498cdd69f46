#pragma once

// What `match` and `report` print at the end.

#include <optional>
#include <string>
#include <vector>

#include "src/match/results/index_set.hpp"
#include "src/match/results/standings.hpp"

namespace jeux::match::results {

struct Summary {
  Standings standings;
  /// Of the first of exactly two players.
  std::optional<stats::Sprt> sprt;
  /// If all the games come from one match.
  std::optional<record::Provenance> match;
  std::vector<IndexRange> missing;
  /// The games that the players did not fit.
  Words skipped;

  /// The first player's, against the second.
  stats::PairCounts pairs() const {
    const Words names = standings.names();
    return names.size() == 2 ? standings.duel(names[0], names[1]).pairs : stats::PairCounts{};
  }
};

std::string summary_tables(const Summary& summary);
std::string summary_json(const Summary& summary);
std::string summary_csv(const Summary& summary);

}  // namespace jeux::match::results

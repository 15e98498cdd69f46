#pragma once

// What `match` and `report` print at the end.

#include <optional>
#include <string>
#include <vector>

#include "src/cli/arguments.hpp"
#include "src/cli/command.hpp"
#include "src/results/index_set.hpp"
#include "src/results/standings.hpp"

namespace jeux {

inline constexpr Option csv_option{"csv", "", msgid("prints CSV, for spreadsheets")};
inline constexpr Option sprt_option{"sprt", "ELO0,ELO1",
                                    msgid("tests which of two leads the first player has")};

struct Summary {
  Standings standings;
  /// Of the first of exactly two players.
  std::optional<Sprt> sprt;
  /// If all the games come from one match.
  std::optional<Provenance> match;
  std::vector<IndexRange> missing;
  /// The games that the players did not fit.
  Words skipped;

  /// The first player's, against the second.
  PairCounts pairs() const;
};

/// From `--sprt`. Throws a UsageError.
std::optional<Sprt> read_sprt(const Arguments& arguments);

/// In the form that `--json` or `--csv` asks for, or else as tables.
void print_summary(Summary summary, const Arguments& arguments);

std::string summary_tables(const Summary& summary);
std::string summary_json(const Summary& summary);
std::string summary_csv(const Summary& summary);

}  // namespace jeux

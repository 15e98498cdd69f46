#pragma once

// What `match` and `report` print at the end.

#include <optional>
#include <string>
#include <vector>

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/match/results/index_set.hpp"
#include "src/match/results/standings.hpp"

namespace jeux::match::results {

inline constexpr cli::parser::Option csv_option{"csv", "", msgid("prints CSV, for spreadsheets")};
inline constexpr cli::parser::Option sprt_option{
    "sprt", "ELO0,ELO1", msgid("tests which of two leads the first player has")};

struct Summary {
  Standings standings;
  /// Of the first of exactly two players.
  std::optional<stats::Sprt> sprt;
  /// If all the games come from one match.
  std::optional<Provenance> match;
  std::vector<IndexRange> missing;
  /// The games that the players did not fit.
  Words skipped;

  /// The first player's, against the second.
  stats::PairCounts pairs() const;
};

/// From `--sprt`. Throws a UsageError.
std::optional<stats::Sprt> read_sprt(const cli::parser::Arguments& arguments);

/// In the form that `--json` or `--csv` asks for, or else as tables.
void print_summary(Summary summary, const cli::parser::Arguments& arguments);

std::string summary_tables(const Summary& summary);
std::string summary_json(const Summary& summary);
std::string summary_csv(const Summary& summary);

}  // namespace jeux::match::results

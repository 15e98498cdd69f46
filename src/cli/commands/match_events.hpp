#pragma once

#include <vector>

#include "src/cli/parser/arguments.hpp"
#include "src/match/runner/plan.hpp"

namespace jeux::cli::commands {

/// From `--game`, `--variant`, `--openings` and `--plies`. With `all`, a game that the entrants do
/// not fit is announced and added to `skipped`; otherwise it is an Error.
std::vector<match::runner::MatchEvent> read_events(
    const parser::Arguments& arguments, const std::vector<match::runner::Entrant>& entrants,
    Words& skipped);

}  // namespace jeux::cli::commands

#pragma once

#include <vector>

#include "src/cli/parser/arguments.hpp"
#include "src/match/runner/plan.hpp"

namespace jeux::match::runner {

/// From `--game`, `--variant`, `--openings` and `--plies`. With `all`, a game that the entrants do
/// not fit is announced and added to `skipped`; otherwise it is an Error.
std::vector<MatchEvent> read_events(const cli::parser::Arguments& arguments,
                                    const std::vector<Entrant>& entrants, Words& skipped);

}  // namespace jeux::match::runner

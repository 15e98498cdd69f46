#pragma once

#include <vector>

#include "base/spelling.hpp"
#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::parser {

/// Runs the command that the words name, reports what goes wrong, and gives the exit status. One
/// command must have no name: it runs if none is named, or if a game is named instead.
int dispatch(const std::vector<Subcommand>& commands, Words words);

}  // namespace jeux::cli::parser

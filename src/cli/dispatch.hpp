#pragma once

#include <vector>

#include "games/core/spelling.hpp"
#include "src/cli/command.hpp"

namespace jeux {

/// Runs the command that the words name, reports what goes wrong, and gives the exit status.
int dispatch(const std::vector<Command>& commands, Words words);

}  // namespace jeux

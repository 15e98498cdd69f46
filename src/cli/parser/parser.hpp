#pragma once

#include <string>
#include <vector>

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::parser {

/// Reads the words that follow a command's name. Throws a UsageError.
Arguments parse_arguments(const Subcommand& command, const Words& words);

}  // namespace jeux::cli::parser

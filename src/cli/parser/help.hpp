#pragma once

#include <string>
#include <vector>

#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::parser {

/// Its own, and those that the dispatcher answers.
std::vector<Option> options_of(const Subcommand& command);

/// The help of the unnamed command also lists the others.
std::string help_text(const Subcommand& command, std::vector<Subcommand> commands);

}  // namespace jeux::cli::parser

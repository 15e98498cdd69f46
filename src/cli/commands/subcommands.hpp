#pragma once

#include <vector>

#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::commands {

/// Written by the build, from the files named `*_command.cpp`.
std::vector<parser::Subcommand> all_subcommands();

}  // namespace jeux::cli::commands

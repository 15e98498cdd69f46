#pragma once

#include <vector>

#include "src/cli/command.hpp"

namespace jeux {

/// Written by the build, from the files named `*_command.cpp`.
std::vector<Command> all_commands();

}  // namespace jeux

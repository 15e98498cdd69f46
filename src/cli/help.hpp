#pragma once

#include <string>
#include <vector>

#include "src/cli/command.hpp"

namespace jeux {

/// Its own, and those that the dispatcher answers.
std::vector<Option> options_of(const Command& command);

/// The help of the unnamed command also lists the others.
std::string help_text(const Command& command, std::vector<Command> commands);

}  // namespace jeux

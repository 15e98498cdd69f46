#pragma once

#include <string>
#include <vector>

#include "src/cli/command.hpp"

namespace jeux {

/// The help of the unnamed command also lists the others.
std::string help_text(const Command& command, std::vector<Command> commands);

}  // namespace jeux

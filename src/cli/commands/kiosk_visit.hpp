#pragma once

#include "src/cli/parser/arguments.hpp"

namespace jeux::cli::commands {

/// `jeux --kiosk`, given the host's command line. Gives the exit status.
int serve_visitor(const parser::Arguments& host);

}  // namespace jeux::cli::commands

#pragma once

#include "src/cli/parser/arguments.hpp"
#include "src/storage/storage.hpp"

namespace jeux::cli::commands {

/// With `plain`, it draws no graphs. Gives the exit status.
int print_progress(const parser::Arguments& arguments, bool plain, const storage::Storage& storage);

}  // namespace jeux::cli::commands

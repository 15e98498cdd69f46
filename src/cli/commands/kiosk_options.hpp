#pragma once

#include <filesystem>

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/server/kiosk/caps.hpp"

namespace jeux::cli::commands {

/// `--kiosk`, and the options that only go with it.
std::vector<parser::Option> kiosk_option_list();

/// From the file, if there is one, and then the command line. Throws a UsageError.
server::kiosk::Caps read_caps(const parser::Arguments& arguments,
                              const std::filesystem::path& file);

}  // namespace jeux::cli::commands

#pragma once

// The options of play, from the command line and from the settings file.

#include <vector>

#include "src/cli/arguments.hpp"
#include "src/cli/command.hpp"
#include "src/session/options.hpp"
#include "src/session/storage.hpp"

namespace jeux {

std::vector<Option> play_option_list();

/// Overrides what the options hold with what is given. Throws a UsageError.
void read_play_options(const Arguments& arguments, PlayOptions& options);

/// Fills in the options from the settings file, if there is one, and sets the user, the language
/// and ASCII mode unless the arguments do. Throws a UsageError that names the file and the key.
void read_settings(const Arguments& arguments, PlayOptions& options, Storage& storage);

}  // namespace jeux

#pragma once

#include <string>
#include <vector>

#include "src/cli/arguments.hpp"
#include "src/cli/command.hpp"

namespace jeux {

/// Reads the words that follow a command's name. Throws a UsageError.
Arguments parse_arguments(const Command& command, const Words& words);

struct Setting {
  /// With its section, if it has one: "section.key".
  std::string key;
  Words values;
};

/// Reads the text of a TOML file. Throws an Error.
std::vector<Setting> parse_settings(const std::string& text);

}  // namespace jeux

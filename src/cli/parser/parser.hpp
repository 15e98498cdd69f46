#pragma once

#include <string>
#include <vector>

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::parser {

/// Reads the words that follow a command's name. Throws a UsageError.
Arguments parse_arguments(const Subcommand& command, const Words& words);

struct Setting {
  /// With its section, if it has one: "section.key".
  std::string key;
  Words values;
};

/// Reads the text of a TOML file. Throws an Error.
std::vector<Setting> parse_settings(const std::string& text);

}  // namespace jeux::cli::parser

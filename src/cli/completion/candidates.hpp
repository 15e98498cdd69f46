#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::completion {

struct Candidate {
  /// Replaces the whole word that is being typed.
  std::string word;
  std::string meaning = {};
};

/// Shells complete paths themselves, since they know how to quote and expand them.
enum class Paths : std::uint8_t { None, Files, Folders };

struct Offer {
  std::vector<Candidate> candidates;
  Paths paths = Paths::None;
};

/// What may end the last word of a command line, which starts with the program's name.
Offer complete_line(const std::vector<parser::Subcommand>& commands, std::string_view line);

}  // namespace jeux::cli::completion

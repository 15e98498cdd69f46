#pragma once

// A command line, described once for the parser, the help and the shells' completion. Every `help`
// and `summary` is English marked with `msgid`.

#include <string_view>
#include <vector>

#include "base/msgid.hpp"

namespace jeux::cli::parser {

class Arguments;

struct Option {
  /// Without its dashes.
  std::string_view name;
  /// What it takes, such as "FILE"; empty for a flag.
  std::string_view value;
  /// Null keeps it out of the help.
  const char* help;
  bool repeats = false;
  /// Another name for it.
  std::string_view alias = {};
};

struct Subcommand {
  /// Empty for what `jeux` does when no command is named.
  std::string_view name;
  const char* summary;
  /// What follows the options: nothing, one word such as "GAME", or several such as "FILE...".
  std::string_view operands;
  /// Every command also takes `--lang` and `--help`.
  std::vector<Option> options;
  /// Gives the exit status. An Error that it throws exits 1, and a UsageError 2.
  int (*run)(const Arguments&);
};

inline constexpr Option game_option{"game", "GAME", msgid("the game, by any of its names")};
inline constexpr Option variant_option{"variant", "A,B", msgid("variants of the rules"), true};
inline constexpr Option seed_option{"seed", "N", msgid("makes the run repeatable")};
inline constexpr Option position_option{"position", "POSITION", msgid("starts from this position")};
inline constexpr Option moves_option{"moves", "MOVES", msgid("starts after these moves")};
inline constexpr Option json_option{"json", "", msgid("prints JSON, for scripts")};
inline constexpr Option ascii_option{"ascii", "", msgid("draws with ASCII alone")};
inline constexpr Option lang_option{"lang", "en|fr", msgid("the language, whatever the locale")};
inline constexpr Option help_option{"help", "", msgid("shows this help")};

}  // namespace jeux::cli::parser

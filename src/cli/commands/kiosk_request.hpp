#pragma once

// A visitor's ssh command. It is only ever split and parsed here: no shell sees it.

#include <string_view>
#include <vector>

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/server/kiosk/caps.hpp"
#include "src/session/lobby.hpp"

namespace jeux::cli::commands {

struct VisitorErrand;

/// All that a visitor may give: a few of the options of play, within the caps. The errand may
/// be null.
parser::Subcommand visitor_command(const server::kiosk::Caps& caps, const VisitorErrand* errand);

/// A subcommand with which a visitor's command may begin.
struct VisitorErrand {
  parser::Subcommand (*command)();
  /// Its options that a visitor may give, besides those of play.
  std::vector<std::string_view> options;
  /// Throws a UsageError, before the visitor is let in.
  void (*check)(const parser::Arguments&);
  int (*run)(const parser::Arguments&, storage::PlayOptions&, const storage::Storage&,
             session::Lobby&);
};

/// The one that the request names, if any.
const VisitorErrand* errand_of(const parser::Arguments& request);

/// Whether its output may be going to a file, where nothing else belongs.
bool only_prints(const parser::Arguments& request);

/// Words parted by blanks, which quotes keep together. Throws a UsageError.
Words split_command(std::string_view line);

/// A word alone is taken for `--code` if it is one, and otherwise for `--game`. Throws a UsageError
/// for anything that is not allowed or is beyond the caps.
parser::Arguments read_request(std::string_view line, const server::kiosk::Caps& caps);

/// For the log: the options that were understood, and never the visitor's own text. "?" stands for
/// what was not understood, and "***" for a value that is not kept.
std::string describe_request(std::string_view line, const server::kiosk::Caps& caps);

}  // namespace jeux::cli::commands

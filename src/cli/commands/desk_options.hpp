#pragma once

// What `study`, `games` and `replay` have in common.

#include <functional>

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/session/lobby.hpp"
#include "src/ui/desk/desk.hpp"

namespace jeux::cli::commands {

/// These options, and those of play that say who is there and how things are shown.
std::vector<parser::Option> with_desk_options(std::vector<parser::Option> options);

using DeskErrand = std::function<ui::desk::Departure(ui::desk::Desk&)>;

/// `study` and `games` for a visitor, who names no file. Each gives the exit status.
int study_as_visitor(const parser::Arguments& arguments, storage::PlayOptions& options,
                     const storage::Storage& storage, session::Lobby& lobby);
int browse_as_visitor(const parser::Arguments& arguments, storage::PlayOptions& options,
                      const storage::Storage& storage, session::Lobby& lobby);

/// The settings, with the command line over them.
struct DeskSetting {
  /// Throws a UsageError.
  explicit DeskSetting(const parser::Arguments& arguments);

  /// Opens a front end for the errand, and then goes wherever that leads. Gives the exit status.
  int run(const DeskErrand& errand);

  storage::PlayOptions options;
  storage::Storage storage;
};

}  // namespace jeux::cli::commands

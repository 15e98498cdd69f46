#pragma once

// What `study`, `games` and `replay` have in common.

#include <functional>

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/ui/desk/desk.hpp"

namespace jeux::cli::commands {

/// These options, and those of play that say who is there and how things are shown.
std::vector<parser::Option> with_desk_options(std::vector<parser::Option> options);

/// The settings, with the command line over them.
struct DeskSetting {
  /// Throws a UsageError.
  explicit DeskSetting(const parser::Arguments& arguments);

  /// Opens a front end for the errand, and then goes wherever that leads. Gives the exit status.
  int run(const std::function<ui::desk::Departure(ui::desk::Desk&)>& errand);

  storage::PlayOptions options;
  storage::Storage storage = storage::Storage::of_account();
};

}  // namespace jeux::cli::commands

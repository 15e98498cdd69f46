#pragma once

#include "src/cli/parser/arguments.hpp"
#include "src/session/lobby.hpp"

namespace jeux::cli::commands {

/// Throws a UsageError for a game or a lesson that does not exist.
void check_learning(const parser::Arguments& arguments);
/// The lessons that the arguments name, then any games. Gives the exit status.
int learn_and_play(const parser::Arguments& arguments, storage::PlayOptions& options,
                   const storage::Storage& storage, session::Lobby& lobby);

}  // namespace jeux::cli::commands

#pragma once

#include "src/cli/parser/arguments.hpp"
#include "src/session/lobby.hpp"

namespace jeux::cli::commands {

/// Throws a UsageError for a game or a puzzle that does not exist.
void check_puzzle(const parser::Arguments& arguments);
/// The puzzles that the arguments ask for, then the menu if it is wanted. Gives the exit status.
int solve_and_play(const parser::Arguments& arguments, storage::PlayOptions& options,
                   const storage::Storage& storage, session::Lobby& lobby);

}  // namespace jeux::cli::commands

#pragma once

// The options that say how hard the computer thinks.

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/storage/options.hpp"

namespace jeux::session {

/// A hint should be sound however weak the opponent, and quick however strong.
inline constexpr int hint_level = 6;

inline constexpr cli::parser::Option threads_option{
    "threads", "N", msgid("the threads that the computer thinks with")};
inline constexpr cli::parser::Option hash_option{"hash", "MB",
                                                 msgid("the memory that the computer thinks with")};

/// Those of `--level`, `--threads` and `--hash` that are given. Throws a UsageError.
void read_search_options(const cli::parser::Arguments& arguments, storage::PlayOptions& options);

/// For a player of this level, or of the highest that the options allow.
ai::PlayerOptions player_options(const storage::PlayOptions& options, int level);

}  // namespace jeux::session

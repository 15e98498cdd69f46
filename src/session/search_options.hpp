#pragma once

// The options that say how hard the computer thinks.

#include "src/cli/arguments.hpp"
#include "src/cli/command.hpp"
#include "src/session/options.hpp"

namespace jeux {

/// A hint should be sound however weak the opponent, and quick however strong.
inline constexpr int hint_level = 6;

inline constexpr Option threads_option{"threads", "N",
                                       msgid("the threads that the computer thinks with")};
inline constexpr Option hash_option{"hash", "MB",
                                    msgid("the memory that the computer thinks with")};

/// Those of `--level`, `--threads` and `--hash` that are given. Throws a UsageError.
void read_search_options(const Arguments& arguments, PlayOptions& options);

/// For a player of this level, or of the highest that the options allow.
ai::PlayerOptions player_options(const PlayOptions& options, int level);

}  // namespace jeux

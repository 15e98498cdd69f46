#pragma once

// How hard the computer thinks.

#include "src/storage/options.hpp"

namespace jeux::session {

/// For a player of this level, or of the highest that the options allow.
ai::PlayerOptions player_options(const storage::PlayOptions& options, int level);

}  // namespace jeux::session

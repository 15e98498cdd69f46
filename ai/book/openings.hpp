#pragma once

// Starts that give a match variety. Each depends on its seeds alone.

#include <cstdint>
#include <memory>

#include "games/api/position.hpp"

namespace jeux::ai::book {

/// After so many random actions of the seats; null if the game does not last that long.
std::unique_ptr<Position> random_opening(const Game& game, int actions, std::uint64_t seed,
                                         std::uint64_t dice_seed);

/// A random opening that a deep search finds even, or else the most even of those tried.
std::unique_ptr<Position> level_opening(const Game& game, std::uint64_t seed,
                                        std::uint64_t dice_seed);
/// Changes whenever the level openings of this game may.
std::uint64_t level_openings_fingerprint(const Game& game);

}  // namespace jeux::ai::book

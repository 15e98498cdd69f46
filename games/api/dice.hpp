#pragma once

#include <cstdint>

#include "games/api/position.hpp"

namespace jeux {

/// The outcome of chance that is due. It depends on the seed and on how many came before it, and on
/// nothing else: no search can disturb it, undoing does not change it, and a save needs only the
/// seed.
Action throw_dice(const Position& position, std::uint64_t seed);
/// The same, for a caller that has counted the throws before it.
Action throw_dice(const Position& position, std::uint64_t seed, std::uint64_t earlier);

}  // namespace jeux

#pragma once

#include <cstdint>

#include "games/core/position.hpp"

namespace jeux {

/// The outcome of chance that is due. It depends on the seed and on how many came before it, and on
/// nothing else: no search can disturb it, undoing does not change it, and a save needs only the
/// seed.
Action throw_dice(const Position& position, std::uint64_t seed);

/// A seed from the system, for when the user gives none.
std::uint64_t fresh_seed();

}  // namespace jeux

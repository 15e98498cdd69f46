#pragma once

#include <cstdint>
#include <optional>

#include "ai/eval/network.hpp"
#include "ai/player.hpp"

namespace jeux::ai::training {

/// Searches positions of self-play ever deeper, for about so many nodes in all, and measures how
/// far the values stray. Nothing if the game has chance or other than two seats, or the nodes are
/// too few to tell.
std::optional<eval::SearchFit> fit_search(const Game& game, Player& player,
                                          const eval::Network& network, std::uint64_t nodes,
                                          std::uint64_t seed);

}  // namespace jeux::ai::training

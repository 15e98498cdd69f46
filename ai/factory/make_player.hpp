#pragma once

#include "ai/eval/network.hpp"
#include "ai/player.hpp"

namespace jeux::ai::factory {

/// The game must outlive the player. Throws an Error if the method does not suit the game.
std::unique_ptr<Player> make_player(const Game& game, const PlayerOptions& options);

/// The network that the options ask for; null for the hand-written evaluation. Damaged weights are
/// named through `notify`, and left out. A missing file, or another game's, is an Error.
std::shared_ptr<const eval::Network> load_network(const Game& game, const PlayerOptions& options);

}  // namespace jeux::ai::factory

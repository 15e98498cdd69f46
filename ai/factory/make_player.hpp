#pragma once

#include "ai/eval/network.hpp"
#include "ai/player.hpp"

namespace jeux::ai::factory {

/// What a player does if the machine has no room for its hash or its threads.
enum class OnShortage : std::uint8_t {
  /// Says so through `notify`, and plays on with less.
  Shrink,
  /// Throws an Error, since with less it would be another player.
  Fail,
};

/// The game must outlive the player. Throws an Error if the method does not suit the game.
std::unique_ptr<Player> make_player(const Game& game, const PlayerOptions& options,
                                    OnShortage on_shortage = OnShortage::Shrink);

/// The network that the options ask for; null for the hand-written evaluation. Damaged weights are
/// named through `notify`, and left out. A missing file, or another game's, is an Error.
std::shared_ptr<const eval::Network> load_network(const Game& game, const PlayerOptions& options);

}  // namespace jeux::ai::factory

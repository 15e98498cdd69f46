#pragma once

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

}  // namespace jeux::ai::factory

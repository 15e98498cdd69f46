#pragma once

#include "ai/player.hpp"
#include "games/api/concepts.hpp"

namespace jeux::ai {

/// How hard, and how well, one search thinks.
struct Effort {
  Limits limits;
  /// The most by which a position is misjudged. The error is a function of the position and the
  /// seed, so a weak level has steady wrong opinions instead of fits of nonsense.
  Value noise = 0;
  /// Whether captures are followed beyond the horizon.
  bool quiescence = true;
};

/// People's results are kept by level, so the low levels keep the weights with which they were
/// rated, and better ones go to the others.
enum class Tier : std::uint8_t { Light, Strong };

Tier tier_of(const PlayerOptions& options);

/// The request's limits, or else the player's, or else what its level means in this game.
Effort effort_of(const Game& game, const PlayerOptions& options, const Request& request);

}  // namespace jeux::ai

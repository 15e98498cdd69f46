#pragma once

#include <cstdint>
#include <vector>

#include "ai/player.hpp"
#include "ai/training/learner.hpp"

namespace jeux::ai::training {

/// Plays one game against itself and adds its positions to the lessons, with Sutton's TD(λ) returns
/// over the search's values as their targets. Gives the nodes that it cost.
std::uint64_t play_for_lessons(const Game& game, Player& player, const Learner& learner,
                               const Limits& limits, std::uint64_t seed,
                               std::vector<Lesson>& lessons);

}  // namespace jeux::ai::training

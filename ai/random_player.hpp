#pragma once

#include "ai/player.hpp"
#include "base/random.hpp"

namespace jeux::ai {

/// The lowest yardstick: uniform over the legal actions.
class RandomPlayer final : public Player {
 public:
  Choice choose(const Position& position, const Request& request) override {
    const std::vector<Action> actions = request.candidates(position);
    Random random(mix(request.seed, position.history().size()));
    return {.action = actions[random.below(actions.size())]};
  }
};

}  // namespace jeux::ai

#pragma once

#include "ai/family.hpp"
#include "ai/perft.hpp"
#include "ai/playout.hpp"
#include "ai/random_player.hpp"
#include "games/core/game_of.hpp"

namespace jeux::ai {

template <GameRules R>
class FamilyOf final : public Family {
 public:
  const std::type_info& rules_type() const override { return typeid(R); }

  std::unique_ptr<Player> make_player(const Game& /*game*/,
                                      const PlayerOptions& /*options*/) const override {
    return std::make_unique<RandomPlayer>();
  }

  std::uint64_t perft(const Position& position, int depth) const override {
    const auto& typed = static_cast<const PositionOf<R>&>(position);
    Referee<R> referee = typed.referee();
    return ai::perft(referee, typed.situation(), depth);
  }

  std::uint64_t play_out(const Position& position, int games, std::uint64_t seed) const override {
    const auto& typed = static_cast<const PositionOf<R>&>(position);
    Referee<R> referee = typed.referee();
    Random random(seed);
    std::uint64_t actions = 0;
    for (int game = 0; game < games; ++game) {
      actions += ai::play_out(referee, typed.situation(), random).actions;
    }
    return actions;
  }
};

}  // namespace jeux::ai

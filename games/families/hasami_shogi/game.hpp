#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/hasami_shogi/rules.hpp"

namespace jeux::hasami_shogi {

class HasamiShogiGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;
};

}  // namespace jeux::hasami_shogi

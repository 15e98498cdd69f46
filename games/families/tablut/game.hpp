#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/tablut/rules.hpp"

namespace jeux::tablut {

class TablutGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string own_position_text(std::string_view text) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;
};

}  // namespace jeux::tablut

#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/steps/rules.hpp"

namespace jeux::steps {

class StepsGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  std::vector<int> score(const State& state) const override;
};

Entry mu_torere_entry();
Entry five_field_kono_entry();

}  // namespace jeux::steps

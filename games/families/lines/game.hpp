#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/lines/rules.hpp"

namespace jeux::lines {

class LinesGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;
  std::string prompt(const State& state) const override;
};

Entry tonkin_entry();
Entry luk_tsut_qi_entry();

}  // namespace jeux::lines

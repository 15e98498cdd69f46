#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/fanorona/rules.hpp"

namespace jeux::fanorona {

class FanoronaGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  std::string token(Action action) const override;
  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  std::string prompt(const State& state) const override;
  Gesture gesture(const State& state, Action action) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;

 private:
  std::string step_refusal(const State& state, Point from, Point to, Blow blow) const;
};

}  // namespace jeux::fanorona

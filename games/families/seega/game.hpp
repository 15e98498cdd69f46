#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/seega/rules.hpp"

namespace jeux::seega {

class SeegaGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;
  std::string prompt(const State& state) const override;
  std::vector<int> score(const State& state) const override;

 private:
  bool placed_in_turn(const State& state) const;
};

}  // namespace jeux::seega

#pragma once

#include "games/families/senet/rules.hpp"
#include "games/race/race_game.hpp"

namespace jeux::senet {

class SenetGame final : public race::RaceGame<Rules> {
 public:
  using RaceGame::RaceGame;

  Way way(const State& before, Action action) const override;

 private:
  Scene table(const State& state) const override;
  void encode_pieces(PositionCodec& codec, State& state) const override;
  std::string obstacle(const State& state, Point from) const override;
  Report move_report(const State& before, Action action, const State& after) const override;
};

}  // namespace jeux::senet

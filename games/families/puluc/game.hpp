#pragma once

#include "games/families/puluc/rules.hpp"
#include "games/race/race_game.hpp"

namespace jeux::puluc {

class PulucGame final : public race::RaceGame<Rules> {
 public:
  using RaceGame::RaceGame;

  std::string token(Action action) const override;

 private:
  Scene table(const State& state) const override;
  void encode_pieces(PositionCodec& codec, State& state) const override;
  std::string obstacle(const State& state, Point from) const override;
  Report move_report(const State& before, Action action, const State& after) const override;
  Point base_of(Seat seat) const override { return home_of(seat); }
};

}  // namespace jeux::puluc

#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/othello/rules.hpp"

namespace jeux::othello {

class OthelloGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string own_position_text(std::string_view text) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;
  std::vector<Frame> frames(const State& before, Action action) const override;
  /// As in tournaments, the empty squares go to the winner, or half to each seat.
  std::vector<int> score(const State& state) const override;
  std::vector<int> score_so_far(const State& state) const override;
};

}  // namespace jeux::othello

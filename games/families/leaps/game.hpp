#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/leaps/rules.hpp"

namespace jeux::leaps {

class LeapGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  std::string prompt(const State& state) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;

 private:
  const Settings& settings() const { return rules().settings(); }
  Piece king_of(Seat seat) const {
    return {seats()[seat].colour, Figure::King, msgid("crowned piece")};
  }
  void encode_pieces(PositionCodec& codec, State& state) const;
  void check_turn(const PositionCodec& codec, const State& state) const;
  std::string path_refusal(const State& state, Point from, Point to) const;
  std::string duty_refusal(const State& state, Action move) const;
  std::string retreat_ban_words() const;
};

}  // namespace jeux::leaps

#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/linotte/rules.hpp"

namespace jeux::linotte {

/// As it is written on a square: "3", "Full".
std::string label_name(Label label);

class LinotteGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  std::string token(Action action) const override;
  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string prompt(const State& state) const override;
  Gesture gesture(const State& state, Action action) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;
  std::vector<int> score(const State& state) const override;
  Seat turn_seat(const State& state) const override { return state.seat; }

  std::string respelled(const State& state, std::string_view typed) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  std::string chance_refusal(const State& state) const override;

 private:
  /// "11356", with a separator between the dice.
  std::string spelled(Dice dice, std::string_view separator = "") const;
  std::optional<Dice> read_dice(std::string_view digits) const;
  void encode_turn(PositionCodec& codec, State& state) const;
  std::string square_refusal(const State& state, Point square) const;
  std::string keep_refusal(const State& state, std::string_view digits) const;
};

}  // namespace jeux::linotte

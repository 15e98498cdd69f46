#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/surakarta/rules.hpp"
#include "games/families/surakarta/runs.hpp"

namespace jeux::surakarta {

class SurakartaGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;
  Way way(const State& before, Action action) const override;

 private:
  std::string capture_refusal(const State& state, Point from, Point to) const;
  /// The shortest run that makes a legal capture.
  Run run_of(const State& state, Action capture) const;
};

}  // namespace jeux::surakarta

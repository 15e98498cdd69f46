#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/bizingo/rules.hpp"

namespace jeux::bizingo {

class BizingoGame final : public GameOf<Rules> {
 public:
  using GameOf::GameOf;

  Scene scene(const State& state, Seat viewer) const override;
  /// Through a corner, not across the triangle that lies between in the row.
  Way way(const State& /*state*/, Action action) const override {
    return {{action.from(), action.to()}};
  }
  void encode(PositionCodec& codec, State& state) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;
};

}  // namespace jeux::bizingo

#pragma once

#include <algorithm>
#include <cmath>

#include "games/families/circuits/rules.hpp"
#include "games/indexing/index.hpp"

namespace jeux::circuits {

/// Two seats with two pieces each, on routes that do not fork. A side is ranked by the steps that
/// its pieces have left, and a position by the side further behind and then by the other. So all
/// but captures and passes lead to a lower number, and the solver needs few passes.
class Index {
 public:
  Index(const Rules& rules, const Board& board);

  const Slices& slices() const { return slices_; }

  Number number_of(const Rules::State& state) const {
    if (state.turn.thrown != 0) return no_number;
    const Number own = rank_of(state, state.turn.seat);
    const Number enemy = rank_of(state, opponent(state.turn.seat));
    return own < enemy ? enemy * enemy + 2 * own + 1 : own * own + 2 * enemy;
  }

  Rules::State state_at(Number number) const {
    const auto behind = static_cast<Number>(std::sqrt(number));
    const Number rest = number - behind * behind;
    Rules::State state = rules_.start();
    state.pieces[0] = sides_[0][rest % 2 == 0 ? behind : rest / 2];
    state.pieces[1] = sides_[1][rest % 2 == 0 ? rest / 2 : behind];
    return state;
  }

 private:
  Number rank_of(const Rules::State& state, Seat seat) const {
    const auto [near, far] = std::minmax(steps_left_[seat][state.pieces[seat][0]],
                                         steps_left_[seat][state.pieces[seat][1]]);
    return far * (far + 1) / 2 + near;
  }

  void rank_side(Seat seat);

  const Rules& rules_;
  std::array<std::array<Number, most_points>, 2> steps_left_{};
  /// By seat and by rank.
  std::array<std::vector<Rules::Spots>, 2> sides_;
  Slices slices_;
};

}  // namespace jeux::circuits

#pragma once

#include "games/families/mills/rules.hpp"
#include "games/indexing/arrangements.hpp"

namespace jeux::mills {

/// The endings with empty hands and few pieces: the mover's, and then the enemy's.
class Index {
 public:
  Index(const Rules& rules, const Board& board);

  const Slices& slices() const { return pieces_.slices(); }
  int most_pieces() const { return most_pieces_; }

  Number number_of(const State& state) const {
    if (state.own_hand != 0 || state.enemy_hand != 0 || state.removing != 0) return no_number;
    return pieces_.number_of(state.own, state.enemy);
  }

  State state_at(Number number) const {
    const Arrangements::Sets sets = pieces_.at(number);
    return {.own = sets.first, .enemy = sets.second};
  }

  /// Every step and every flight can be made backward.
  template <class Visit>
  void predecessors(const State& state, Visit visit) const {
    const State arrived = state.handed_over();
    rules_.action_set(arrived).for_each([&](Action move) {
      State before = arrived;
      before.own = Rules::own_after(arrived, move);
      visit(before);
    });
  }

 private:
  const Rules& rules_;
  Arrangements pieces_;
  int most_pieces_ = 0;
};

}  // namespace jeux::mills

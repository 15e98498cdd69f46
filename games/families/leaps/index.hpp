#pragma once

#include <vector>

#include "games/families/leaps/rules.hpp"
#include "games/indexing/arrangements.hpp"

namespace jeux::leaps {

/// The games on at most 16 points, with the board turned so that White is to move. Where there are
/// kings, each arrangement of the pieces has a run of numbers: a binary digit for each piece that
/// could be either man or king. Crowning is not progress, so a slice holds them all.
class Index {
 public:
  Index(const Rules& rules, const Board& board);

  const Slices& slices() const { return slices_; }

  Number number_of(const State& state) const {
    if (state.chain != no_point) return no_number;
    Arrangements::Sets sets{static_cast<Bits32>(state.own()), static_cast<Bits32>(state.enemy()),
                            state.kings};
    if (!has_kings()) return pieces_.number_of(sets.first, sets.second);
    if (state.actor != 0) {
      sets = {half_turn_(sets.first), half_turn_(sets.second), half_turn_(sets.marked)};
    }
    const Number number = pieces_.turn_and_number(sets);
    if (number == no_number) return no_number;
    return runs_[number] + packed(sets.marked, of_either_rank(sets));
  }

  State state_at(Number number) const {
    const Number run = has_kings() ? slice_of(runs_, number) - 1 : number;
    const Arrangements::Sets sets = pieces_.at(run);
    State state{.pieces = {sets.first, sets.second}};
    if (has_kings()) {
      const Bits32 either = of_either_rank(sets);
      state.kings = unpacked(number - runs_[run], either) | (state.occupied() ^ either);
    }
    return state;
  }

  template <class Visit>
  void predecessors(State state, Visit visit) const {
    state.actor = opponent(state.actor);
    const auto take_back = [&](Action move, bool was_king) {
      State before = state;
      before.pieces[state.actor] ^= bit<Bits64>(move.from()) | bit<Bits64>(move.to());
      before.kings &= ~bit<Bits64>(move.from());
      if (was_king) before.kings |= bit<Bits64>(move.to());
      visit(before);
    };
    // Every plain move can be made backward.
    MoveSet moves(state.own());
    rules_.movement().add_steps(state, moves);
    moves.for_each([&](Action move) {
      take_back(move, state.is_king(move.from()));
      if (contains(rules_.crowns(state.actor), move.from())) take_back(move, false);
    });
  }

 private:
  bool has_kings() const { return rules_.crowns(0) != 0; }

  /// All the pieces but those that stand where they are crowned.
  Bits32 of_either_rank(const Arrangements::Sets& sets) const {
    return (sets.first & ~rules_.crowns(0)) | (sets.second & ~rules_.crowns(1));
  }

  void lay_out_runs();

  const Rules& rules_;
  Arrangements pieces_;
  Permutation half_turn_{{}};
  /// Where each arrangement's run starts.
  std::vector<Number> runs_;
  Slices slices_;
};

}  // namespace jeux::leaps

#pragma once

#include "games/families/lines/rules.hpp"
#include "games/indexing/arrangements.hpp"

namespace jeux::lines {

/// The games on a tiny board, from the last placing back to the first. The mover's pieces come
/// first: it is Black if it has fewer, and otherwise its colour makes no difference.
class Index {
 public:
  Index(const Rules& rules, const Board& board) : rules_(rules), pieces_(board.size()) {
    constexpr int most_points = 12;
    if (board.size() > most_points) return;
    for (int placed = std::min(board.size(), 2 * rules.settings().pieces); placed >= 0; --placed) {
      pieces_.add(placed / 2, placed - placed / 2);
    }
  }

  const Slices& slices() const { return pieces_.slices(); }

  Rules::State state_at(Number number) const {
    const Arrangements::Sets sets = pieces_.at(number);
    Rules::State state;
    state.actor = count(sets.second) - count(sets.first);
    state.pieces[state.actor] = sets.first;
    state.pieces[opponent(state.actor)] = sets.second;
    state.decided = rules_.filled_line(sets.second) != 0 ? 1 : 0;
    return state;
  }

  Number number_of(const Rules::State& state) const {
    return pieces_.number_of(state.pieces[state.actor], state.pieces[opponent(state.actor)]);
  }

 private:
  const Rules& rules_;
  Arrangements pieces_;
};

}  // namespace jeux::lines

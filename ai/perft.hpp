#pragma once

#include <cstdint>

#include "ai/eval/hot.hpp"
#include "games/api/referee.hpp"

namespace jeux::ai {

/// The number of sequences of exactly `depth` actions, outcomes of chance included.
template <GameRules R>
JEUX_HOT std::uint64_t perft(Referee<R>& referee, const Situation<R>& situation, int depth) {
  if (depth == 0) return 1;
  if (referee.quick_outcome(situation).over()) return 0;
  typename R::Actions actions;
  referee.rules().generate(situation.state, actions);
  const std::size_t mark = referee.mark();
  std::uint64_t total = 0;
  for (const Action action : actions) {
    Situation<R> next = situation;
    referee.play(next, action);
    if (depth != 2) {
      total += perft(referee, next, depth - 1);
    } else if (!referee.quick_outcome(next).over()) {
      total += count_actions(referee.rules(), next.state);
    }
    referee.rewind(mark);
  }
  return total;
}

}  // namespace jeux::ai

#pragma once

#include <cstdint>

#include "games/core/referee.hpp"

namespace jeux::ai {

template <GameRules R>
std::uint64_t count_actions(const Referee<R>& referee, const Situation<R>& situation) {
  if (referee.quick_outcome(situation).over()) return 0;
  if constexpr (HasActionSet<R>) {
    if (referee.rules().actor(situation.state) != chance_seat) {
      return referee.rules().action_set(situation.state).size();
    }
  }
  typename R::Actions actions;
  referee.rules().generate(situation.state, actions);
  return actions.size();
}

/// The number of sequences of exactly `depth` actions, outcomes of chance included.
template <GameRules R>
std::uint64_t perft(Referee<R>& referee, const Situation<R>& situation, int depth) {
  if (depth == 0) return 1;
  if (referee.quick_outcome(situation).over()) return 0;
  typename R::Actions actions;
  referee.rules().generate(situation.state, actions);
  const std::size_t mark = referee.mark();
  std::uint64_t total = 0;
  for (const Action action : actions) {
    Situation<R> next = situation;
    referee.play(next, action);
    total += depth == 2 ? count_actions(referee, next) : perft(referee, next, depth - 1);
    referee.rewind(mark);
  }
  return total;
}

}  // namespace jeux::ai

#pragma once

// The order in which alpha-beta tries actions.

#include <algorithm>

#include "ai/evaluator.hpp"
#include "ai/history.hpp"
#include "ai/selectivity.hpp"

namespace jeux::ai {

template <GameRules R>
Value gain_of([[maybe_unused]] const R& rules, [[maybe_unused]] const typename R::State& state,
              [[maybe_unused]] Action action) {
  if constexpr (HasTactics<R>) return rules.gain(state, action);
  return 0;
}

/// For one node: gainful actions first, and then the quiet ones by their evaluation or their
/// history.
template <GameRules R>
struct Ranking {
  const R& rules;
  const Evaluator<R>& evaluator;
  const History& history;
  const typename R::State& state;
  /// The action that led here.
  Action previous;
  int depth;
  int ply;

  int priority(Action action) const {
    constexpr int above_quiet = 8 * History::limit;
    const Seat seat = rules.actor(state);
    const int merit = history.merit(seat, action);
    if (const Value won = gain_of(rules, state, action); won > 0)
      return above_quiet + 32 * std::min(won, 4000) + merit / 8;
    if (depth >= ranking_depth) {
      typename R::State next = state;
      rules.play(next, action);
      return rules.outcome(next).over() ? above_quiet
                                        : 4 * evaluator.value(next, seat) + merit / 16;
    }
    if (action == history.killer(ply)) return 3 * History::limit;
    return merit + (action == history.reply_to(previous) ? History::limit : 0);
  }
};

}  // namespace jeux::ai

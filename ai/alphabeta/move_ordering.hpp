#pragma once

// The order in which alpha-beta tries actions.

#include <algorithm>

#include "ai/alphabeta/history.hpp"

namespace jeux::ai::alphabeta {

template <GameRules R>
Value gain_of([[maybe_unused]] const R& rules, [[maybe_unused]] const typename R::State& state,
              [[maybe_unused]] Action action) {
  if constexpr (HasTactics<R>) return rules.gain(state, action);
  return 0;
}

/// For one node: gainful actions first, and then the quiet ones by their history.
class MoveOrdering {
 public:
  /// `previous` is the action that led here.
  MoveOrdering(const History& history, Seat seat, Action previous, int ply)
      : history_(history),
        seat_(seat),
        killer_(history.killer(ply)),
        reply_(history.reply_to(previous)) {}

  int priority(Action action, Value gain) const {
    const int merit = history_.merit(seat_, action);
    const int refutes = (action == killer_ ? 2 : 0) + (action == reply_ ? 1 : 0);
    return gain > 0 ? 2 * least_gainful + 32 * std::min(gain, 4000) + merit / 8
                    : merit + refutes * History::limit;
  }

  /// For a quiet action whose result was evaluated. Its history then only breaks near ties.
  int priority_by_value(Action action, Value value) const {
    return std::clamp(value + priority(action, 0) / 128, -least_gainful, least_gainful);
  }

  static bool is_quiet(int priority) { return priority <= least_gainful; }

 private:
  static constexpr int least_gainful = 4 * History::limit;

  const History& history_;
  Seat seat_;
  Action killer_;
  Action reply_;
};

}  // namespace jeux::ai::alphabeta

#pragma once

#include <optional>

#include "ai/scores.hpp"

namespace jeux::ai {

/// A win that a table vouches for: above any evaluation, and below a win whose end is in sight.
inline constexpr Value table_win_score = 2 * max_evaluation;

/// A table of endings as a search sees it. The search casts it to the ProbeOf its own rules.
class Probe {
 public:
  virtual ~Probe() = default;
};

template <GameRules R>
class ProbeOf : public Probe {
 public:
  /// A seat's exact expectation, if the table knows it. Only for a position that progress has just
  /// reached, since the history has no bearing on that.
  virtual std::optional<float> expectation(const typename R::State& state, Seat seat) const = 0;

  std::optional<Value> score(const typename R::State& state, Seat seat, int ply) const {
    const std::optional<float> known = expectation(state, seat);
    if (!known) return std::nullopt;
    const Value win = HasChance<R> ? win_score : table_win_score - ply;
    return static_cast<Value>((2 * *known - 1) * static_cast<float>(win));
  }
};

}  // namespace jeux::ai

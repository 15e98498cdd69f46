#pragma once

// The scale of alpha-beta. Without chance, a score is an evaluation, or a win less the actions that
// it takes. With chance, scores are averaged, so they are linear in the expectation instead.

#include <cstdlib>

#include "ai/eval/expectation.hpp"
#include "ai/player.hpp"

namespace jeux::ai {

inline constexpr int max_ply = 160;
inline constexpr int max_depth = 120;
inline constexpr Value win_score = 30'000;
inline constexpr Value infinite_score = win_score + 1;

constexpr bool is_decisive(Value score) {
  return score >= win_score - max_ply || score <= max_ply - win_score;
}

/// The table counts a win from the position stored, and the search from its root.
constexpr Value nearer(Value score, int plies) {
  if (!is_decisive(score)) return score;
  return score > 0 ? score + plies : score - plies;
}

constexpr Value linear_score(Value evaluation) {
  // The evaluation's own small share keeps positions apart once the odds are all but certain.
  constexpr float reach = win_score - 2 * max_ply - max_evaluation / 8.F;
  const auto size = static_cast<float>(evaluation < 0 ? -evaluation : evaluation);
  const auto score = static_cast<Value>((2 * eval::expectation_of(size) - 1) * reach + size / 8);
  return evaluation < 0 ? -score : score;
}

inline void set_score(Choice& choice, Value score, bool linear) {
  if (linear) {
    choice.expectation = 0.5 + 0.5 * score / win_score;
    choice.score = eval::value_of(static_cast<float>(choice.expectation));
    return;
  }
  choice.score = score;
  choice.expectation = eval::expectation_of(static_cast<float>(score));
  choice.end_in = is_decisive(score) ? (score > 0 ? win_score : -win_score) - score : 0;
  choice.exact = choice.end_in != 0;
}

}  // namespace jeux::ai

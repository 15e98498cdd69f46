#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "ai/eval/features.hpp"

namespace jeux::ai::eval {

/// How far deeper searches were seen to stray from an evaluation, which tells alpha-beta what it
/// may prune. It is stored with the weights, since it holds for them alone.
struct SearchFit {
  static constexpr int stages = 4;
  static constexpr int depths = 24;

  /// What a search seldom finds below an estimate of it, and seldom above.
  struct Spread {
    std::int16_t fall = 0;
    std::int16_t rise = 0;
  };
  struct AtDepth {
    /// With the evaluation as the estimate.
    Spread standing;
    /// With a search to the `probe_depth`.
    Spread probed;
  };

  /// Of the same parity, since the seat that moves last is flattered.
  static constexpr int probe_depth(int depth) { return (depth + 1) / 4 * 2 - depth % 2; }
  static constexpr int stage_of(int phase) { return phase * stages / phase_count; }

  const AtDepth& at(int phase, int depth) const {
    return spreads[stage_of(phase)][std::min(depth, depths - 1)];
  }

  std::array<std::array<AtDepth, depths>, stages> spreads{};
};

}  // namespace jeux::ai::eval

#pragma once

// Where alpha-beta departs from plain minimax, and by how much.

#include <algorithm>
#include <array>
#include <cstdint>

#include "ai/scores.hpp"

namespace jeux::ai::alphabeta {

struct Selectivity {
  bool quiescence = true;
  bool reductions = true;
  bool futility = true;
  /// A position that comes twice within the search counts as if it had come three times.
  bool early_repetition = true;
  /// The table's score of a deeper search stands in for a shallower one.
  bool deeper_scores = true;
  /// A leaf is evaluated without a look at whether its seat is blocked.
  bool blind_leaves = true;

  /// With these, the score is exactly that of minimax to the same depth.
  static constexpr Selectivity none() { return {false, false, false, false, false, false}; }

  bool trusts(int stored_depth, int depth) const {
    return deeper_scores ? stored_depth >= depth : stored_depth == depth;
  }
};

inline constexpr int quiescence_depth = 12;
/// How many gainful actions are tried at a depth of 0 or less: chains of captures branch too much
/// for all of them to be followed far.
constexpr int quiescence_width(int depth) {
  return depth > -2 ? 4 : depth > -4 ? 2 : 1;
}

/// From this depth on, fitted weights rank the quiet actions by evaluating each.
inline constexpr int ranking_depth = 4;

/// How much less deep the quiet action that comes after `tried` others is searched at first.
inline int reduction(int depth, int tried, bool on_principal_line) {
  static constexpr auto logarithms = [] {
    std::array<std::uint8_t, 64> table{};
    for (std::size_t index = 1; index < table.size(); ++index) {
      table[index] = static_cast<std::uint8_t>(32 * eval::portable_log(static_cast<float>(index)));
    }
    return table;
  }();
  const int plies =
      (logarithms[std::min(depth, 63)] * logarithms[std::min(tried + 1, 63)] + 900) / 2000;
  return std::clamp(plies - (on_principal_line ? 1 : 0), 0, depth - 1);
}

}  // namespace jeux::ai::alphabeta

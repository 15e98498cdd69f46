#pragma once

// How far outside the window an estimate must be for a deeper search to be spared. Weights with a
// SearchFit say how far such searches stray in their game; the factors here are the same for all.

#include <algorithm>
#include <cstdlib>

#include "ai/eval/network.hpp"
#include "ai/scores.hpp"

namespace jeux::ai::alphabeta {

class Pruning {
 public:
  /// An estimate settles a node if it is this far above the window, or this far below it.
  struct Margins {
    Value above;
    Value below;
  };

  /// The network may be null.
  explicit Pruning(const eval::Network* network)
      : fit_(network != nullptr && network->fit ? &*network->fit : nullptr) {}

  bool is_fitted() const { return fit_ != nullptr; }
  bool trusts_evaluation(int depth) const { return is_fitted() || depth <= 6; }
  bool probes(int depth) const { return is_fitted() && depth >= 4; }

  Margins of_evaluation(int phase, int depth, Value beta) const {
    // A lopsided position swings further, in log-odds, than a level one.
    if (!is_fitted()) return {depth * (80 + std::abs(beta) / 16), 2 * infinite_score};
    const auto spread = fit_->at(phase, depth).standing;
    // The seat to act is more often saved by an action than it is ruined by all of them.
    return {spread.fall * (80 + 25 * depth) / 100, spread.rise * (200 + 25 * depth) / 100};
  }

  Margins of_probe(int phase, int depth) const {
    const auto spread = fit_->at(phase, depth).probed;
    const auto share = [](int size) { return std::clamp(size * 4 / 5, 0, max_evaluation); };
    return {share(spread.fall), share(spread.rise)};
  }

 private:
  const eval::SearchFit* fit_;
};

}  // namespace jeux::ai::alphabeta

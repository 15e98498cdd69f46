#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "ai/scores.hpp"

namespace jeux::ai::alphabeta {

/// The running mean of a chance node, with Ballard's Star1 bounds: each outcome gets the window
/// beyond which the outcomes still to come could not bring the mean back into the node's own.
class Star1 {
 public:
  struct Window {
    Value alpha;
    Value beta;
  };

  Star1(Window window, std::int64_t total_weight)
      : window_(window), total_(total_weight), rest_(total_weight) {}

  /// Goes on to the next outcome.
  Window open(std::int64_t weight) {
    weight_ = weight;
    rest_ -= weight;
    const auto bound = [&](std::int64_t needed, int slack) {
      return static_cast<Value>(
          std::clamp<std::int64_t>(needed / weight + slack, -infinite_score, infinite_score));
    };
    opened_ = {bound(window_.alpha * total_ - sum_ - win_score * rest_, -1),
               bound(window_.beta * total_ - sum_ + win_score * rest_, 1)};
    return opened_;
  }

  /// Takes that outcome's score. Gives a bound on the mean if the others no longer matter.
  std::optional<Value> close(Value score) {
    sum_ += weight_ * score;
    if (score <= opened_.alpha) return static_cast<Value>((sum_ + win_score * rest_) / total_);
    if (score >= opened_.beta) return static_cast<Value>((sum_ - win_score * rest_) / total_);
    return std::nullopt;
  }

  Value mean() const { return static_cast<Value>(sum_ / total_); }

 private:
  Window window_;
  Window opened_{};
  std::int64_t total_;
  std::int64_t rest_;
  std::int64_t weight_ = 0;
  std::int64_t sum_ = 0;
};

}  // namespace jeux::ai::alphabeta

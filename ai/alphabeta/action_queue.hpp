#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "games/api/concepts.hpp"

namespace jeux::ai::alphabeta {

/// A node's actions, handed out best first. Most nodes need only the first few, so it never sorts.
template <GameRules R>
class ActionQueue {
 public:
  /// Of equal priorities, the earliest comes first.
  void push(Action action, int priority) {
    keys_[size_] = priority * index_span + static_cast<int>(index_span - 1 - size_);
    actions_[size_++] = action;
  }

  bool empty() const { return taken_ == size_; }

  struct Ranked {
    Action action;
    int priority;
  };

  Ranked pop() {
    int best = INT32_MIN;
    if (taken_ == 0) std::fill_n(&keys_[size_], block - 1, INT32_MIN);
    for (std::size_t first = 0; first < size_; first += block) {
      for (std::size_t lane = 0; lane < block; ++lane) best = std::max(best, keys_[first + lane]);
    }
    const std::size_t index = index_span - 1 - (best & (index_span - 1));
    keys_[index] = INT32_MIN;
    ++taken_;
    return {actions_[index], best >> index_bits};
  }

 private:
  static constexpr std::size_t capacity = sizeof(typename R::Actions) / sizeof(Action);
  /// A long list is scanned by whole blocks, which the compiler turns into vector instructions.
  static constexpr std::size_t block = capacity > 100 ? 16 : 1;
  /// A key holds the index in its low bits, so that finding the best is a plain maximum.
  static constexpr int index_bits = 12;
  static constexpr int index_span = 1 << index_bits;
  static_assert(capacity <= index_span);

  std::size_t size_ = 0;
  std::size_t taken_ = 0;
  std::array<int, capacity + block> keys_;
  std::array<Action, capacity> actions_;
};

}  // namespace jeux::ai::alphabeta

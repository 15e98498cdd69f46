#pragma once

#include <algorithm>

#include "ai/alphabeta/hash_table.hpp"

namespace jeux::ai::alphabeta {

/// Two tables. Waiting for main memory costs more than a shallow search does, so shallow results
/// have a small table of their own, which stays in the processor's cache.
class TranspositionTable {
 public:
  /// Begins a search, and grows to about this size if it is smaller.
  void prepare(std::uint64_t bytes) {
    shallow_.prepare(std::min(bytes, shallow_bytes));
    deep_.prepare(bytes > 2 * shallow_bytes ? bytes - shallow_bytes : bytes);
  }

  void clear() {
    shallow_.clear();
    deep_.clear();
  }

  void prefetch(std::uint64_t key, int depth) const {
    (depth > shallow_depth ? deep_ : shallow_).prefetch(key);
  }

  HashTable::Entry find(std::uint64_t key, int depth) const {
    if (depth > shallow_depth) {
      if (const auto entry = deep_.find(key)) return entry;
    }
    return shallow_.find(key);
  }

  void store(std::uint64_t key, Action action, Value value, int depth, Bound bound) {
    (depth > shallow_depth ? deep_ : shallow_).store(key, action, value, depth, bound);
  }

 private:
  static constexpr int shallow_depth = 3;
  static constexpr std::uint64_t shallow_bytes = std::uint64_t{256} << 10U;

  HashTable shallow_;
  HashTable deep_;
};

}  // namespace jeux::ai::alphabeta

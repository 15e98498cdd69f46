#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>

#include "ai/zeroed_array.hpp"
#include "games/api/concepts.hpp"

namespace jeux::ai::alphabeta {

enum class Bound : std::uint8_t { Lower = 1, Upper, Exact };

constexpr Bound bound_of(Value score, Value alpha, Value beta) {
  if (score >= beta) return Bound::Lower;
  return score <= alpha ? Bound::Upper : Bound::Exact;
}

/// What earlier searches found, by position. Threads share it without locks: a slot's two words
/// are stored XORed together, so that a torn one fails its check (Hyatt and Mann's method).
class HashTable {
 public:
  /// One word, so that it travels in a register. `Entry{}` is that of an unknown position.
  class Entry {
   public:
    Entry() = default;
    Entry(Action action, Value value, int depth, Bound bound, unsigned age)
        : bits_(std::uint64_t{action.bits()} << 32U | static_cast<unsigned>(value) << 16U |
                static_cast<unsigned>(depth) << 8U | age << 2U | static_cast<unsigned>(bound)) {}

    explicit operator bool() const { return bits_ != 0; }
    Action action() const {
      return std::bit_cast<Action>(static_cast<std::uint32_t>(bits_ >> 32U));
    }
    Value value() const { return static_cast<std::int16_t>(bits_ >> 16U); }
    int depth() const { return static_cast<std::uint8_t>(bits_ >> 8U); }
    int age() const { return static_cast<int>(bits_ >> 2U) & age_mask; }
    Bound bound() const { return static_cast<Bound>(bits_ & 3U); }

    bool settles(Value stored, Value alpha, Value beta) const {
      return bound() == Bound::Exact ||
             (bound() == Bound::Lower ? stored >= beta : stored <= alpha);
    }

   private:
    std::uint64_t bits_ = 0;
  };

  /// Begins a search, and grows to this size if it is smaller.
  void prepare(std::uint64_t bytes);
  /// Takes no time: the slots of earlier epochs count as empty.
  void clear();

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

  // Neither loop stops early: the processor could not foresee where.
  Entry find(std::uint64_t key) const {
    std::uint64_t found = 0;
#pragma GCC unroll 4
    for (const Slot& slot : bucket_of(key).slots) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      found = (slot.check.load(std::memory_order_relaxed) ^ data) == tag_of(key) ? data : found;
    }
    return std::bit_cast<Entry>(found);
  }

  /// Replaces the position's own slot, or else an empty one, or else the oldest and shallowest.
  void store(std::uint64_t key, Action action, Value value, int depth, Bound bound) {
    constexpr int own = -2000;
    constexpr int empty = -1000;
    auto& slots = bucket_of(key).slots;
    int least = INT32_MAX;
#pragma GCC unroll 4
    for (int index = 0; index < ways; ++index) {
      const std::uint64_t data = slots[index].data.load(std::memory_order_relaxed);
      const std::uint64_t tag = slots[index].check.load(std::memory_order_relaxed) ^ data;
      const auto old = std::bit_cast<Entry>(data);
      int worth = old.depth() - 4 * ((age_ - old.age()) & age_mask);
      worth = static_cast<std::uint16_t>(tag) != epoch_ ? empty : worth;
      least = std::min(least, ways * (tag == tag_of(key) ? own : worth) + index);
    }
    Slot& victim = slots[least & (ways - 1)];
    if (least < ways * empty) {
      const auto old = std::bit_cast<Entry>(victim.data.load(std::memory_order_relaxed));
      if (old.depth() > depth + 2 && old.age() == age_ && bound != Bound::Exact) return;
      if (action == Action{}) action = old.action();
    }
    const auto data = std::bit_cast<std::uint64_t>(Entry(action, value, depth, bound, age_));
    victim.data.store(data, std::memory_order_relaxed);
    victim.check.store(tag_of(key) ^ data, std::memory_order_relaxed);
  }

 private:
  static constexpr int ways = 4;
  static constexpr int age_mask = 63;

  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> data;
  };
  struct alignas(64) Bucket {
    std::array<Slot, ways> slots;
  };

  /// The key's high bits choose the bucket, and its low ones are checked.
  std::uint64_t tag_of(std::uint64_t key) const { return key << 16U | epoch_; }
  Bucket& bucket_of(std::uint64_t key) const {
    return buckets_[static_cast<std::size_t>(static_cast<__uint128_t>(key) * buckets_.size() >>
                                             64U)];
  }

  ZeroedArray<Bucket> buckets_;
  std::uint16_t epoch_ = 1;
  std::uint8_t age_ = 0;
};

}  // namespace jeux::ai::alphabeta

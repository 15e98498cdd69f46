#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <tuple>

#include "ai/zeroed_array.hpp"
#include "games/core/concepts.hpp"

namespace jeux::ai {

enum class Bound : std::uint8_t { Lower = 1, Upper, Exact };

constexpr Bound bound_of(Value score, Value alpha, Value beta) {
  if (score >= beta) return Bound::Lower;
  return score <= alpha ? Bound::Upper : Bound::Exact;
}

/// What earlier searches found, by position. Threads share it without locks: a slot's two words
/// are stored XORed together, so that a torn one fails its check (Hyatt and Mann's method).
class HashTable {
 public:
  struct Entry {
    Action action;
    std::int16_t value;
    std::uint8_t depth;
    Bound bound : 2;
    std::uint8_t age : 6;

    bool settles(Value stored, Value alpha, Value beta) const {
      return bound == Bound::Exact || (bound == Bound::Lower ? stored >= beta : stored <= alpha);
    }
  };

  /// Begins a search, and grows to this size if it is smaller.
  void prepare(std::uint64_t bytes);
  /// Takes no time: the slots of earlier epochs count as empty.
  void clear();

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

  std::optional<Entry> find(std::uint64_t key) const {
    for (const Slot& slot : bucket_of(key).slots) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      if ((slot.check.load(std::memory_order_relaxed) ^ data) == tag_of(key)) {
        return std::bit_cast<Entry>(data);
      }
    }
    return std::nullopt;
  }

  void store(std::uint64_t key, Action action, Value value, int depth, Bound bound) {
    Slot* victim = nullptr;
    int least_worth = INT32_MAX;
    for (Slot& slot : bucket_of(key).slots) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      const std::uint64_t tag = slot.check.load(std::memory_order_relaxed) ^ data;
      const auto old = std::bit_cast<Entry>(data);
      if (tag == tag_of(key)) {
        if (old.depth > depth + 2 && old.age == age_ && bound != Bound::Exact) return;
        if (action == Action{}) action = old.action;
        victim = &slot;
        break;
      }
      const bool empty = static_cast<std::uint16_t>(tag) != epoch_;
      const int worth = empty ? INT32_MIN : old.depth - 4 * ((age_ - old.age) & age_mask);
      if (worth < least_worth) std::tie(victim, least_worth) = std::tuple(&slot, worth);
    }
    const auto data = std::bit_cast<std::uint64_t>(Entry{
        action, static_cast<std::int16_t>(value), static_cast<std::uint8_t>(depth), bound, age_});
    victim->data.store(data, std::memory_order_relaxed);
    victim->check.store(tag_of(key) ^ data, std::memory_order_relaxed);
  }

 private:
  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> data;
  };
  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };

  static constexpr int age_mask = 63;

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

}  // namespace jeux::ai

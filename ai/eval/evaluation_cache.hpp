#pragma once

#include <array>
#include <cstdint>

#include "games/api/concepts.hpp"

namespace jeux::ai::eval {

/// One thread's latest evaluations. Each deeper search meets the leaves of the last one again.
/// It only saves time: what it holds never changes a choice.
class EvaluationCache {
 public:
  /// Forgets everything, in no time.
  void clear() { salt_ = mix(salt_, 1); }

  template <class Evaluate>
  Value get(std::uint64_t key, Evaluate evaluate) {
    std::uint64_t& slot = slots_[key >> (64 - index_bits)];
    const std::uint64_t tag = (key + salt_) << value_bits;
    if ((slot ^ tag) >> value_bits == 0) return static_cast<std::int16_t>(slot);
    const Value value = evaluate();
    slot = tag | static_cast<std::uint16_t>(value);
    return value;
  }

 private:
  static constexpr unsigned index_bits = 14;
  static constexpr unsigned value_bits = 16;

  std::uint64_t salt_ = 1;
  std::array<std::uint64_t, 1U << index_bits> slots_{};
};

}  // namespace jeux::ai::eval

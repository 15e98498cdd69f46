#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

namespace jeux {

/// The two halves of a 128-bit product, folded together.
constexpr std::uint64_t fold_product(std::uint64_t left, std::uint64_t right) {
  const __uint128_t product = static_cast<__uint128_t>(left) * right;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
}

/// Stirs a word into a hash, or derives the seed of a separate stream.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
  const std::uint64_t stirred = fold_product(hash ^ 0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15);
  return fold_product(stirred ^ word, 0x8bb84b93962eacc9);
}

/// A state is a few words, so hashing it whole is as quick as keeping Zobrist keys up to date.
template <class T>
  requires std::has_unique_object_representations_v<T>
std::uint64_t hash_of(const T& value) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(&value);
  // Word by word: one wide load of a state that has just been written would stall the processor.
  const auto word_at = [bytes](std::size_t offset) {
    std::uint64_t word = 0;
    if (offset < sizeof(T))
      std::memcpy(&word, bytes + offset, std::min(sizeof(T) - offset, sizeof word));
    return word;
  };
  std::uint64_t hash = 0x2d358dccaa6c78a5;
#pragma GCC unroll 8
  for (std::size_t offset = 0; offset < sizeof(T); offset += 16) {
    hash = fold_product(hash ^ word_at(offset), word_at(offset + 8) ^ 0x9e3779b97f4a7c15);
  }
  return fold_product(hash, 0x8bb84b93962eacc9);
}

/// A generator that gives the same numbers everywhere, which the standard distributions do not.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : counter_(mix(seed, 0)) {}

  constexpr std::uint64_t next() {
    counter_ += 0xa0761d6478bd642f;
    return fold_product(counter_, counter_ ^ 0xe7037ed1a0b428db);
  }

  /// Uniform in [0, bound), with a bias below bound / 2^64.
  constexpr std::uint64_t below(std::uint64_t bound) { return scaled(next(), bound); }

  /// The same, of a number that `next` has already given.
  static constexpr std::uint64_t scaled(std::uint64_t draw, std::uint64_t bound) {
    return static_cast<std::uint64_t>(static_cast<__uint128_t>(draw) * bound >> 64U);
  }

 private:
  std::uint64_t counter_;
};

/// Unlike `std::shuffle`, the same everywhere.
template <class Range>
void shuffle(Range& items, Random& random) {
  for (std::size_t index = 1; index < items.size(); ++index) {
    std::swap(items[index], items[random.below(index + 1)]);
  }
}

/// A seed from the system, for when the user gives none.
std::uint64_t fresh_seed();

}  // namespace jeux

#pragma once

#include <utility>
#include <vector>

#include "ai/proof/arena/arena.hpp"

namespace jeux::ai::proof {

/// Numbers spots in the order of their first sight. It keeps their states whole, so that no proof
/// rests on the luck of a hash.
class SpotMap {
 public:
  static constexpr std::size_t absent = SIZE_MAX;

  explicit SpotMap(const Arena& arena) : state_size_(arena.bytes_of(arena.root()).size()) {}

  std::size_t size() const { return records_.size() / record_size(); }
  std::size_t find(const Spot& spot) const;
  void prefetch(const Spot& spot) const {
    __builtin_prefetch(&slots_[static_cast<std::uint32_t>(spot.key) & (slots_.size() - 1)]);
  }
  /// Its number, and whether it is new.
  std::pair<std::size_t, bool> add(const Spot& spot);

 private:
  struct Slot {
    std::uint32_t hash = 0;
    /// From 1; 0 in an empty slot.
    std::uint32_t number = 0;
  };

  std::size_t record_size() const { return state_size_ + sizeof(Spot::context); }
  /// Where it is, or else where it would go.
  std::size_t place_of(const Spot& spot) const;
  void grow();

  std::size_t state_size_;
  std::vector<std::byte> records_;
  std::vector<Slot> slots_{64};
};

}  // namespace jeux::ai::proof

#include "ai/alphabeta/hash_table.hpp"

namespace jeux::ai::alphabeta {

void HashTable::prepare(std::uint64_t bytes) {
  const std::uint64_t wanted = bytes / sizeof(Bucket);
  if (wanted > buckets_.size()) buckets_ = ZeroedArray<Bucket>(wanted);
  age_ = (age_ + 1) & age_mask;
}

void HashTable::clear() {
  age_ = 0;
  if (++epoch_ == 0) *this = {};
}

}  // namespace jeux::ai::alphabeta

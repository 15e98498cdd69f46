#include "ai/transposition_table.hpp"

#include <algorithm>

namespace jeux::ai {

void TranspositionTable::prepare(std::uint64_t nodes, int most_megabytes) {
  const std::uint64_t most = (static_cast<std::uint64_t>(most_megabytes) << 20U) / sizeof(Bucket);
  const std::uint64_t wanted = nodes == 0 ? most : std::min(most, nodes / 2 + 64);
  if (wanted > buckets_.size()) buckets_ = ZeroedArray<Bucket>(wanted);
  age_ = (age_ + 1) & age_mask;
}

void TranspositionTable::clear() {
  age_ = 0;
  if (++epoch_ == 0) *this = {};
}

}  // namespace jeux::ai

#include "src/match/results/index_set.hpp"

#include <bit>

namespace jeux::match::results {

bool IndexSet::insert(std::uint64_t index) {
  if (contains(index)) return false;
  words_[index / 64] |= std::uint64_t{1} << index % 64;
  return true;
}

bool IndexSet::contains(std::uint64_t index) const {
  const auto word = words_.find(index / 64);
  return word != words_.end() && (word->second >> index % 64 & 1U) != 0;
}

std::vector<IndexRange> IndexSet::gaps(std::uint64_t end) const {
  std::vector<IndexRange> gaps;
  std::uint64_t next = 0;
  for (const auto& [number, word] : words_) {
    for (std::uint64_t bits = word; bits != 0; bits &= bits - 1) {
      const std::uint64_t index = number * 64 + static_cast<unsigned>(std::countr_zero(bits));
      if (index > next) gaps.push_back({next, index});
      next = index + 1;
    }
  }
  if (next < end) gaps.push_back({next, end});
  return gaps;
}

}  // namespace jeux::match::results

#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace jeux::match::results {

/// From `first` up to `end`, which is left out.
struct IndexRange {
  std::uint64_t first = 0;
  std::uint64_t end = 0;

  std::uint64_t size() const { return end - first; }
  bool contains(std::uint64_t index) const { return index >= first && index < end; }
};

/// A bit for each game, in words that exist only where a bit is set.
class IndexSet {
 public:
  /// False if it was there already.
  bool insert(std::uint64_t index);
  bool contains(std::uint64_t index) const;
  /// The runs of indices that are absent, below `end` or below the largest one present.
  std::vector<IndexRange> gaps(std::uint64_t end) const;

 private:
  std::map<std::uint64_t, std::uint64_t> words_;
};

}  // namespace jeux::match::results

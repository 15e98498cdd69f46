#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace jeux {

/// The keys of the positions that a game has been through, as a stack.
class Repetitions {
 public:
  struct Found {
    int count = 0;
    /// Where on the stack the latest of them is.
    std::size_t latest = 0;
  };

  /// The occurrences of a key among the last `window` keys.
  Found find(std::uint64_t key, std::size_t window) const {
    Found found;
    if (filter_[key % filter_size] == 0) return found;
    for (std::size_t index = size() - std::min(window, size()); index < size(); ++index) {
      if (keys_[index] == key) found = {found.count + 1, index};
    }
    return found;
  }

  void push(std::uint64_t key) {
    keys_.push_back(key);
    ++filter_[key % filter_size];
  }

  void truncate(std::size_t size) {
    for (; keys_.size() > size; keys_.pop_back()) --filter_[keys_.back() % filter_size];
  }

  /// Makes room ahead, so that a search does not allocate.
  void reserve_more(std::size_t count) { keys_.reserve(size() + count); }
  std::size_t size() const { return keys_.size(); }

 private:
  static constexpr std::size_t filter_size = 2048;

  std::vector<std::uint64_t> keys_;
  /// How many keys fall in each bucket, which spares nearly every scan.
  std::array<std::uint16_t, filter_size> filter_{};
};

}  // namespace jeux

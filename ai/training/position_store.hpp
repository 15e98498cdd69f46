#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "ai/eval/expectation.hpp"
#include "ai/zeroed_array.hpp"
#include "base/sealed_file.hpp"

namespace jeux::ai::training {

/// A position, with what each seat should expect of it.
struct Example {
  std::vector<std::byte> state;
  eval::Expectations targets{};
};

/// The latest examples, packed. Playing for one costs far more than learning from it, so each is
/// learned from many times.
class PositionStore {
 public:
  PositionStore(std::size_t state_size, int outputs, std::size_t most_bytes);

  void add(const Example& example);
  /// How many were ever added, and how many of them are still here.
  std::uint64_t added() const { return added_; }
  std::uint64_t size() const { return std::min<std::uint64_t>(added_, capacity_); }

  /// The latest has the age 0.
  const std::byte* state(std::uint64_t age) const {
    return &bytes_[(added_ - 1 - age) % capacity_ * stride_];
  }
  eval::Expectations targets(const std::byte* state) const;

  void write(SealedWriter& writer) const;
  void read(SealedReader& reader);

 private:
  std::size_t state_size_;
  std::size_t stride_;
  std::size_t capacity_;
  std::uint64_t added_ = 0;
  ZeroedArray<std::byte> bytes_;
};

}  // namespace jeux::ai::training

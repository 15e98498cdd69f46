#include "ai/training/position_store.hpp"

#include <cstring>
#include <span>

namespace jeux::ai::training {

PositionStore::PositionStore(std::size_t state_size, int outputs, std::size_t most_bytes)
    : state_size_(state_size),
      stride_(state_size + outputs * sizeof(float)),
      capacity_(most_bytes / stride_),
      bytes_(most_bytes) {}

void PositionStore::add(const Example& example) {
  std::byte* place = &bytes_[added_++ % capacity_ * stride_];
  std::memcpy(place, example.state.data(), state_size_);
  std::memcpy(place + state_size_, example.targets.data(), stride_ - state_size_);
}

eval::Expectations PositionStore::targets(const std::byte* state) const {
  eval::Expectations targets{};
  std::memcpy(targets.data(), state + state_size_, stride_ - state_size_);
  return targets;
}

void PositionStore::write(SealedWriter& writer) const {
  writer.numbers(std::span(&added_, 1));
  writer.numbers(std::span(&bytes_[0], size() * stride_));
}

void PositionStore::read(SealedReader& reader) {
  reader.numbers(std::span(&added_, 1));

  reader.numbers(std::span(&bytes_[0], size() * stride_));
}

}  // namespace jeux::ai::training

#include "base/random.hpp"

#include <random>

namespace jeux {

std::uint64_t fresh_seed() {
  std::random_device device;
  // 53 bits, so that a seed survives programs that read JSON numbers as doubles.
  return (static_cast<std::uint64_t>(device()) << 32U | device()) >> 11U;
}

}  // namespace jeux

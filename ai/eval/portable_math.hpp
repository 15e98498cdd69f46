#pragma once

// The C library's exp and log differ in their last bit from one system to the next, which would be
// enough to change a move. These use only the four operations, which are the same everywhere.

#include <algorithm>
#include <bit>
#include <cstdint>

namespace jeux::ai::eval {

inline constexpr float ln_2 = 0.69314718F;

/// Within a few parts in a million, for |x| up to 80.
constexpr float portable_exp(float x) {
  x = std::clamp(x, -80.0F, 80.0F);
  const int twos = static_cast<int>(x * (1 / ln_2) + 128.5F) - 128;
  const float r = x - static_cast<float>(twos) * ln_2;
  const float series =
      1 + r * (1 + r * (1 / 2.F + r * (1 / 6.F + r * (1 / 24.F + r * (1 / 120.F)))));
  return series * std::bit_cast<float>(static_cast<std::uint32_t>(twos + 127) << 23U);
}

/// For x above 0.
constexpr float portable_log(float x) {
  const auto bits = std::bit_cast<std::uint32_t>(x);
  const auto mantissa = std::bit_cast<float>((bits & 0x7fffffU) | 0x3f800000U);
  const float z = (mantissa - 1) / (mantissa + 1);
  const float z2 = z * z;
  const float series =
      2 * z * (1 + z2 * (1 / 3.F + z2 * (1 / 5.F + z2 * (1 / 7.F + z2 * (1 / 9.F)))));
  return static_cast<float>(static_cast<int>(bits >> 23U) - 127) * ln_2 + series;
}

}  // namespace jeux::ai::eval

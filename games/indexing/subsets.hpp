#pragma once

// The sets of so many points, numbered in the order of their bitboards (colexicographic order).

#include <array>

#include "games/board/bits.hpp"
#include "games/indexing/index.hpp"

namespace jeux {

inline constexpr int most_ranked_points = 32;

/// The ways to choose, by the number chosen and then by the number offered.
inline constexpr auto binomials = [] {
  std::array<std::array<Number, most_ranked_points + 1>, most_ranked_points + 1> ways{};
  ways[0].fill(1);
  for (int chosen = 1; chosen <= most_ranked_points; ++chosen) {
    for (int offered = 1; offered <= most_ranked_points; ++offered) {
      ways[chosen][offered] = ways[chosen][offered - 1] + ways[chosen - 1][offered - 1];
    }
  }
  return ways;
}();

constexpr Number subset_count(int points, int size) {
  return binomials[size][points];
}

/// How many sets of the same size have a lower bitboard.
[[gnu::always_inline]] constexpr Number subset_rank(Bits32 set) {
  Number rank = 0;
  int size = 0;
  for (const Point point : Points(set)) rank += subset_count(point, ++size);
  return rank;
}

constexpr Bits32 subset_at(int points, int size, Number rank) {
  Bits32 set = 0;
  for (int point = points - 1; size > 0; --point) {
    if (subset_count(point, size) > rank) continue;
    rank -= subset_count(point, size--);
    set |= bit<Bits32>(point);
  }
  return set;
}

/// A set with its points renumbered by their places among `kept`; the others are dropped.
constexpr Bits32 packed(Bits32 set, Bits32 kept) {
#if defined(__BMI2__) && defined(__x86_64__)
  if (!std::is_constant_evaluated()) return __builtin_ia32_pext_si(set, kept);
#endif
  Bits32 places = 0;
  for (const Point point : Points(set & kept)) {
    places |= bit<Bits32>(count(kept & (bit<Bits32>(point) - 1)));
  }
  return places;
}

/// The reverse of `packed`.
constexpr Bits32 unpacked(Bits32 places, Bits32 kept) {
#if defined(__BMI2__) && defined(__x86_64__)
  if (!std::is_constant_evaluated()) return __builtin_ia32_pdep_si(places, kept);
#endif
  Bits32 set = 0;
  for (const Point point : Points(kept)) {
    set |= (places & 1U) << point;
    places >>= 1U;
  }
  return set;
}

}  // namespace jeux

#pragma once

// Where a disc may be put, and what it flips. Both come as plain C++ and as AVX2, which works on
// the four lines through a square at once.

#include <array>

#include "games/families/othello/squares.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace jeux::othello {

/// How many bits apart neighbours are along a row, a column and the two diagonals.
inline constexpr std::array<unsigned, 4> strides{1, 8, 7, 9};

/// The squares seen from one square along each line, towards the higher bits and the lower.
struct alignas(64) Rays {
  std::array<Squares, 4> rising;
  std::array<Squares, 4> falling;
};

inline constexpr auto rays = [] {
  std::array<Rays, square_count> table{};
  for (int from = 0; from < square_count; ++from) {
    for (std::size_t line = 0; line < strides.size(); ++line) {
      auto last = bit<Squares>(from);
      while ((last = last << strides[line] & around(last)) != 0) {
        table[from].rising[line] |= last;
        table[lowest(last)].falling[line] |= bit<Squares>(from);
      }
    }
  }
  return table;
}();

namespace portable {

/// The squares just past the runs that start next to `own`, either way along one line.
template <unsigned Stride>
constexpr Squares past_runs(Squares own, Squares enemy) {
  const Squares pairs = enemy & enemy << Stride;
  Squares up = enemy & own << Stride;
  Squares down = enemy & own >> Stride;
  up |= enemy & up << Stride;
  down |= enemy & down >> Stride;
  // A run is six discs long at most: two so far, and twice two more.
  for (int twice = 0; twice < 2; ++twice) {
    up |= pairs & up << 2 * Stride;
    down |= pairs >> Stride & down >> 2 * Stride;
  }
  return up << Stride | down >> Stride;
}

constexpr Squares legal_squares(Squares own, Squares enemy) {
  const Squares inner = enemy & inner_columns;
  return ~(own | enemy) & (past_runs<1>(own, inner) | past_runs<8>(own, enemy) |
                           past_runs<7>(own, inner) | past_runs<9>(own, inner));
}

constexpr Squares flips(Squares own, Squares enemy, Point square) {
  Squares flipped = 0;
  for (const Squares ray : rays[square].rising) {
    const Squares stops = ray & ~enemy;
    const Squares end = stops & -stops & own;
    flipped |= end != 0 ? ray & (end - 1) : 0;
  }
  for (const Squares ray : rays[square].falling) {
    const Squares end = bit<Squares>(highest((ray & ~enemy) | 1U)) & ray & own;
    flipped |= ray & -(end << 1U);
  }
  return flipped;
}

}  // namespace portable

#if defined(__x86_64__)
namespace avx2 {

/// Known when compiling, unless the build is portable: then it costs one test of a flag.
inline bool available() {
#if defined(__AVX2__)
  return true;
#else
  return static_cast<bool>(__builtin_cpu_supports("avx2"));
#endif
}

/// A bitboard for each line.
using Lanes = Squares __attribute__((vector_size(32)));
inline constexpr Lanes stride{strides[0], strides[1], strides[2], strides[3]};

[[gnu::target("avx2")]] inline Lanes load(const std::array<Squares, 4>& sets) {
  return Lanes{sets[0], sets[1], sets[2], sets[3]};
}

[[gnu::target("avx2")]] inline Squares merge(Lanes lanes) {
  const auto wide = reinterpret_cast<__m256i>(lanes);
  const __m128i halves = _mm256_castsi256_si128(wide) | _mm256_extracti128_si256(wide, 1);
  return static_cast<Squares>(_mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves)));
}

[[gnu::target("avx2")]] inline Squares legal_squares(Squares own, Squares enemy) {
  const Lanes runs = enemy & Lanes{inner_columns, ~Squares{0}, inner_columns, inner_columns};
  const Lanes pairs_up = runs & runs << stride;
  const Lanes pairs_down = pairs_up >> stride;
  Lanes up = runs & own << stride;
  Lanes down = runs & own >> stride;
  up |= runs & up << stride;
  down |= runs & down >> stride;
  up |= pairs_up & up << 2 * stride;
  down |= pairs_down & down >> 2 * stride;
  up |= pairs_up & up << 2 * stride;
  down |= pairs_down & down >> 2 * stride;
  return merge(up << stride | down >> stride) & ~(own | enemy);
}

[[gnu::target("avx2")]] inline Squares flips(Squares own, Squares enemy, Point square) {
  const Lanes rising = load(rays[square].rising);
  const Lanes stops = rising & ~enemy;
  const Lanes run_up = rising & enemy & (stops - 1);
  const Lanes up = run_up & reinterpret_cast<Lanes>((stops & own & -stops) != 0);

  const Lanes falling = load(rays[square].falling);
#if defined(__AVX512VL__) && defined(__AVX512CD__)
  const __m256i gaps = _mm256_lzcnt_epi64(reinterpret_cast<__m256i>(falling & ~enemy));
  const auto stop = reinterpret_cast<Lanes>(_mm256_srlv_epi64(_mm256_set1_epi64x(INT64_MIN), gaps));
  const Lanes down = falling & enemy & -(stop & own);
#else
  // AVX2 cannot find a highest bit, so the first stop is smeared over all that lies behind it.
  Lanes behind = falling & ~enemy;
  behind |= behind >> stride;
  behind |= behind >> 2 * stride;
  // The run is closed if the mover's nearest disc comes before the nearest empty square.
  const auto closed = reinterpret_cast<Lanes>(
      _mm256_cmpgt_epi64(reinterpret_cast<__m256i>(falling & own),
                         reinterpret_cast<__m256i>(falling & ~(own | enemy))));
  const Lanes down = falling & closed & ~behind & ~(behind >> 4 * stride);
#endif
  return merge(up | down);
}

}  // namespace avx2
#endif

/// The empty squares where a disc of `own` would flank a run.
inline Squares legal_squares(Squares own, Squares enemy) {
#if defined(__x86_64__)
  if (avx2::available()) return avx2::legal_squares(own, enemy);
#endif
  return portable::legal_squares(own, enemy);
}

/// The enemy discs that a disc put on an empty square would flip.
inline Squares flips(Squares own, Squares enemy, Point square) {
#if defined(__x86_64__)
  if (avx2::available()) return avx2::flips(own, enemy, square);
#endif
  return portable::flips(own, enemy, square);
}

}  // namespace jeux::othello

#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <vector>

#include "games/board/action.hpp"

namespace jeux {

using Bits32 = std::uint32_t;
using Bits64 = std::uint64_t;
using Bits128 = __uint128_t;

/// A set of points, a bit each.
template <class T>
concept Bitboard = std::unsigned_integral<T> || std::same_as<T, Bits128>;

template <Bitboard Bits>
constexpr Bits bit(unsigned point) {
  return static_cast<Bits>(Bits{1} << point);
}

template <Bitboard Bits>
constexpr bool contains(Bits set, unsigned point) {
  return (set >> point & 1U) != 0;
}

template <Bitboard Bits>
constexpr int count(Bits set) {
  if constexpr (sizeof(Bits) > sizeof(Bits64)) {
    return std::popcount(static_cast<Bits64>(set)) + std::popcount(static_cast<Bits64>(set >> 64U));
  } else {
    return std::popcount(set);
  }
}

/// The lowest point of a set that is not empty.
template <Bitboard Bits>
constexpr Point lowest(Bits set) {
  if constexpr (sizeof(Bits) > sizeof(Bits64)) {
    const auto low = static_cast<Bits64>(set);
    return low != 0 ? lowest(low) : 64 + lowest(static_cast<Bits64>(set >> 64U));
  } else {
    return static_cast<Point>(std::countr_zero(set));
  }
}

/// The highest point of a set that is not empty.
template <Bitboard Bits>
constexpr Point highest(Bits set) {
  if constexpr (sizeof(Bits) > sizeof(Bits64)) {
    const auto high = static_cast<Bits64>(set >> 64U);
    return high != 0 ? 64 + highest(high) : highest(static_cast<Bits64>(set));
  } else {
    return static_cast<Point>(std::bit_width(set) - 1);
  }
}

/// The point of a set that has `index` others below it. There must be one.
inline Point nth(Bits64 set, std::size_t index) {
#if defined(__BMI2__) && defined(__x86_64__)
  // The builtin spares every file the cost of parsing <immintrin.h>.
  return lowest<Bits64>(__builtin_ia32_pdep_di(Bits64{1} << index, set));
#else
  for (; index > 0; --index) set &= set - 1;
  return lowest(set);
#endif
}

template <std::same_as<Bits128> Bits>
Point nth(Bits set, std::size_t index) {
  const auto low = static_cast<Bits64>(set);
  const auto below = static_cast<std::size_t>(count(low));
  const bool high = index >= below;
  return (high ? 64 : 0) +
         nth(high ? static_cast<Bits64>(set >> 64U) : low, high ? index - below : index);
}

/// The points of a set in rising order: `for (Point from : Points(own))`.
template <Bitboard Bits>
class Points {
 public:
  constexpr explicit Points(Bits set) : rest_(set) {}

  constexpr Points begin() const { return *this; }
  constexpr Points end() const { return Points(0); }
  constexpr Point operator*() const { return lowest(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  friend constexpr bool operator==(Points, Points) = default;

 private:
  Bits rest_;
};

/// The same for a wide set, a half at a time, which takes far fewer instructions.
template <class Visit>
constexpr void for_each_point(Bits128 set, Visit visit) {
  for (const Point point : Points(static_cast<Bits64>(set))) visit(point);
  for (const Point point : Points(static_cast<Bits64>(set >> 64U))) visit(Point(64 + point));
}

/// The bitboard of a list of points.
template <Bitboard Bits, class Range>
constexpr Bits set_of(const Range& points) {
  Bits set = 0;
  for (const Point point : points) set |= bit<Bits>(point);
  return set;
}

template <Bitboard Bits>
std::vector<Point> points_in(Bits set) {
  std::vector<Point> points;
  for (const Point point : Points(set)) points.push_back(point);
  return points;
}

}  // namespace jeux

#pragma once

// A seat's pits packed in one word, a byte each in the order of sowing, with its store in the top
// byte. No game has 128 seeds, so the high bit of each byte is free to answer a question about all
// the pits at once.

#include <cstdint>

#include "games/board/bits.hpp"

namespace jeux::sowing {

using Row = std::uint64_t;
/// The high bit of each pit of which something is true.
using Flags = std::uint64_t;

inline constexpr int store = 7;
inline constexpr Row one_each = 0x0001010101010101;
inline constexpr Flags every_pit = 0x80 * one_each;

/// A row with seeds in one pit alone.
constexpr Row in_pit(int pit, int seeds) {
  return static_cast<Row>(seeds) << 8 * pit;
}

constexpr int seeds_in(Row row, int pit) {
  return static_cast<int>(row >> 8 * pit & 255U);
}

/// A mask of the first few pits.
constexpr Row first_pits(int pits) {
  return in_pit(pits, 1) - 1;
}

constexpr Row without_store(Row row) {
  return row & first_pits(store);
}

/// All the seeds, those of the store included.
constexpr int total(Row row) {
  return static_cast<int>(row * 0x0101010101010101 >> 56U);
}

constexpr Flags at_least(Row row, int seeds) {
  return (row + (128 - seeds) * one_each) & every_pit;
}

constexpr Flags exactly(Row row, int seeds) {
  return at_least(row ^ seeds * one_each, 1) ^ every_pit;
}

constexpr Flags filled(Row row) {
  return at_least(row, 1);
}

/// A bit for each flag, with the first pit's lowest.
constexpr Bits32 pit_set(Flags flags) {
  return static_cast<Bits32>(flags * 0x0002040810204081 >> 56U);
}

}  // namespace jeux::sowing

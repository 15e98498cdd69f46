#pragma once

// The two circuits of the board. Each is four straight lines of six points, joined by loops, and is
// numbered as 24 slots in a ring. A point where a circuit crosses itself fills two of them.

#include <array>

#include "games/board/bits.hpp"

namespace jeux::surakarta {

/// a1 is bit 0, and f6 bit 35.
using PointSet = Bits64;
/// The small circuit's slots, then the large one's.
using Slots = Bits64;

inline constexpr int side = 6;
inline constexpr int point_count = side * side;
inline constexpr int circuit_length = 4 * side;
/// At most one piece runs into each end of each of the eight loops.
inline constexpr std::size_t loop_ends = 16;

/// The point in each slot.
inline constexpr auto slot_points = [] {
  std::array<Point, std::size_t{2} * circuit_length> table{};
  for (int slot = 0; slot < 2 * circuit_length; ++slot) {
    int column = 1 + slot / circuit_length;
    int row = slot % side;
    // Up a column, then along a row, then the same again from the opposite corner.
    if (slot / side % 2 == 1) {
      row = side - 1 - column;
      column = slot % side;
    }
    const int point = row * side + column;
    table[slot] = slot % circuit_length < 2 * side ? point : point_count - 1 - point;
  }
  return table;
}();

inline constexpr auto point_slots = [] {
  std::array<Slots, point_count> table{};
  for (unsigned slot = 0; slot < slot_points.size(); ++slot) {
    table[slot_points[slot]] |= bit<Slots>(slot);
  }
  return table;
}();

/// The slots of each way of filling each row.
inline constexpr auto row_slots = [] {
  std::array<std::array<Slots, 1U << side>, side> table{};
  for (int row = 0; row < side; ++row) {
    for (unsigned filling = 1; filling < table[row].size(); ++filling) {
      table[row][filling] =
          table[row][filling & (filling - 1)] | point_slots[row * side + lowest(filling)];
    }
  }
  return table;
}();

constexpr Slots slots_of(PointSet points) {
  Slots slots = 0;
#pragma GCC unroll 6
  for (int row = 0; row < side; ++row) slots |= row_slots[row][points >> side * row & 63U];
  return slots;
}

/// Calls back with the two points of each capturing run. Two runs may make the same capture.
template <class Found>
void find_captures(PointSet own, PointSet enemy, bool one_loop, Found found) {
  constexpr Slots line_starts = 0x041041041041;
  constexpr Slots whole_circuit = bit<Slots>(circuit_length) - 1;
  const Slots movers = slots_of(own);
  const Slots occupied = movers | slots_of(enemy);

  // Only a piece with nothing between it and the end of its line can reach a loop.
  Slots shut_ahead = occupied >> 1U & 0b011111 * line_starts;
  shut_ahead |= shut_ahead >> 1U & 0b011111 * line_starts;
  shut_ahead |= shut_ahead >> 2U & 0b001111 * line_starts;
  shut_ahead |= shut_ahead >> 4U & 0b000011 * line_starts;
  Slots shut_behind = occupied << 1U & 0b111110 * line_starts;
  shut_behind |= shut_behind << 1U & 0b111110 * line_starts;
  shut_behind |= shut_behind << 2U & 0b111100 * line_starts;
  shut_behind |= shut_behind << 4U & 0b110000 * line_starts;

  // Every run is written down and only the captures are counted, to spare a branch on each.
  std::array<std::array<Point, 2>, loop_ends> runs;
  std::size_t captures = 0;
  const auto run = [&](unsigned slot, bool forward) {
    const Point from = slot_points[slot];
    const unsigned circuit = slot < circuit_length ? 0 : circuit_length;
    const Slots others = (occupied & ~point_slots[from]) >> circuit & whole_circuit;
    if (others == 0) return;
    // The ring is cut open at the loop, so that the first piece met is at one end or the other.
    const unsigned cut = (slot - circuit) / side * side + (forward ? side : 0);
    const Slots opened = (others | others << circuit_length) >> cut & whole_circuit;
    const unsigned met = forward ? lowest(opened) : highest(opened);
    const bool after_one_loop = forward ? met < side : met >= circuit_length - side;
    const Point to = slot_points[circuit + (cut + met) % circuit_length];
    runs[captures] = {from, to};
    captures += enemy >> to & (after_one_loop || !one_loop ? 1U : 0U);
  };
  for (const Point slot : Points(movers & ~shut_ahead)) run(slot, true);
  for (const Point slot : Points(movers & ~shut_behind)) run(slot, false);
  for (std::size_t index = 0; index < captures; ++index) found(runs[index][0], runs[index][1]);
}

}  // namespace jeux::surakarta

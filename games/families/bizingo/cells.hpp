#pragma once

// The triangles as bitboards, one numbering for each colour, since a side never leaves its own.
// A cell's bit is half of `column + 23 * row`, which makes steps and sides plain shifts and leaves
// a gap between the rows.

#include <array>

#include "games/board/bits.hpp"

namespace jeux::bizingo {

using Cells = Bits128;

/// The seats, and the colours of their cells.
inline constexpr Seat light = 0;
inline constexpr Seat dark = 1;

inline constexpr int rows = 11;
inline constexpr int columns = 21;
inline constexpr int cell_count = 157;

/// The board is the same on the right.
constexpr int first_column(int row) {
  return row < 2 ? 1 - row : row - 2;
}

struct Geometry {
  std::array<Cells, 2> cells{};
  std::array<std::array<Point, 128>, 2> point_of_bit{};
  std::array<std::uint8_t, cell_count> bit_of_point{};
  std::array<Seat, cell_count> colour{};
};

inline constexpr Geometry geometry = [] {
  Geometry made;
  Point point = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = first_column(row); column < columns - first_column(row); ++column, ++point) {
      const Seat colour = (column + row) % 2 == 0 ? dark : light;
      const int index = (column + 23 * row) / 2;
      made.cells[colour] |= bit<Cells>(index);
      made.point_of_bit[colour][index] = point;
      made.bit_of_point[point] = index;
      made.colour[point] = colour;
    }
  }
  return made;
}();

constexpr Cells cell_of(Point point) {
  return bit<Cells>(geometry.bit_of_point[point]);
}

/// How far the bit moves in each of the six steps.
inline constexpr std::array<int, 6> steps{-12, -11, -1, 1, 11, 12};

/// For each step, the cells from which it leads into the set.
constexpr std::array<Cells, steps.size()> stepping_into(Cells set) {
  return {set << 12U, set << 11U, set << 1U, set >> 1U, set >> 11U, set >> 12U};
}

/// A set of one colour, with every cell a step away.
constexpr Cells widened(Cells cells, Seat colour) {
  const Cells pairs = cells | cells << 1U;
  return (pairs | pairs << 11U | pairs >> 12U | cells >> 1U) & geometry.cells[colour];
}

/// For each of a cell's three sides, the cells of a colour that have one of `others` there.
constexpr std::array<Cells, 3> by_side(Cells others, Seat colour) {
  if (colour == dark) return {others, others << 1U, others << 12U};
  return {others, others >> 1U, others >> 12U};
}

/// The cells of a colour that have one of `others` on some side.
constexpr Cells touching(Cells others, Seat colour) {
  const auto sides = by_side(others, colour);
  return (sides[0] | sides[1] | sides[2]) & geometry.cells[colour];
}

/// By colour, the cells with only two sides on the board.
inline constexpr auto edges = [] {
  std::array<Cells, 2> table{};
  for (const Seat colour : {light, dark}) {
    const auto sides = by_side(geometry.cells[opponent(colour)], colour);
    table[colour] = geometry.cells[colour] & ~(sides[0] & sides[1] & sides[2]);
  }
  return table;
}();

/// The cells of a colour by how closely the other side's pieces hem them in.
struct Siege {
  Cells surrounded;
  Cells one_side_open;
};

constexpr Siege siege_of(Cells besiegers, Seat colour) {
  const auto sides = by_side(besiegers, colour);
  // The two binary digits of the number of besiegers.
  const Cells ones = sides[0] ^ sides[1] ^ sides[2];
  const Cells twos = (sides[0] & sides[1]) | (sides[2] & (sides[0] | sides[1]));
  const Cells edge = edges[colour];
  return {twos & (ones | edge), (edge & ones) | (twos & ~ones & ~edge)};
}

}  // namespace jeux::bizingo

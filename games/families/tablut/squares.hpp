#pragma once

// The nine by nine board as a bitboard: a1 is bit 0, and i9 bit 80.

#include <array>

#include "games/board/grid.hpp"

namespace jeux::tablut {

using Squares = Bits128;

inline constexpr int side = 9;
inline constexpr int square_count = side * side;
inline constexpr Point throne = square_count / 2;
inline constexpr Squares throne_square = bit<Squares>(throne);
using Lattice = Grid<Squares, side, side>;
inline constexpr Squares all_squares = Lattice::all;
inline constexpr Squares first_row = Lattice::first_row;
inline constexpr Squares edge = Lattice::edge;

constexpr Squares north(Squares set) {
  return Lattice::shifted(set, {0, 1});
}
constexpr Squares south(Squares set) {
  return Lattice::shifted(set, {0, -1});
}
constexpr Squares east(Squares set) {
  return Lattice::shifted(set, {1, 0});
}
constexpr Squares west(Squares set) {
  return Lattice::shifted(set, {-1, 0});
}
constexpr Squares around(Squares set) {
  return Lattice::around(set);
}

inline constexpr Squares inner_ring = around(edge) & ~edge;

/// Where Black starts: the middle of each side of the board, and the three squares beside it.
inline constexpr auto camps = [] {
  constexpr int middle = side / 2;
  std::array<Squares, 4> sets{bit<Squares>(middle), bit<Squares>(throne - middle),
                              bit<Squares>(throne + middle), bit<Squares>(throne + middle * side)};
  for (Squares& camp : sets) camp |= around(camp);
  return sets;
}();
inline constexpr Squares all_camps = camps[0] | camps[1] | camps[2] | camps[3];

inline constexpr auto beside = [] {
  std::array<Squares, square_count> table{};
  for (int square = 0; square < square_count; ++square)
    table[square] = around(bit<Squares>(square));
  return table;
}();

struct Rays {
  Squares north = 0;
  Squares east = 0;
  Squares south = 0;
  Squares west = 0;
};

inline constexpr auto rays = [] {
  std::array<Rays, square_count> table{};
  for (int square = 0; square < square_count; ++square) {
    const auto from = bit<Squares>(square);
    Rays& ray = table[square];
    for (int step = 1; step < side; ++step) {
      ray = {north(ray.north | from), east(ray.east | from), south(ray.south | from),
             west(ray.west | from)};
    }
  }
  return table;
}();

/// The squares of a ray towards the higher bits, as far as its first blocker and with it.
constexpr Squares sight_up(Squares ray, Squares blockers) {
  const Squares blocked = ray & blockers;
  return ray & (blocked ^ (blocked - 1));
}

constexpr Squares sight_down(Squares ray, Squares blockers) {
  return ray & -bit<Squares>(highest((ray & blockers) | 1U));
}

/// The squares that a rook sees.
constexpr Squares sights(Point from, Squares blockers) {
  const Rays& ray = rays[from];
  return sight_up(ray.north, blockers) | sight_up(ray.east, blockers) |
         sight_down(ray.south, blockers) | sight_down(ray.west, blockers);
}

/// The empty squares that a rook's move reaches.
constexpr Squares slides(Point from, Squares blockers) {
  return sights(from, blockers) & ~blockers;
}

/// The empty squares from which the edge is in sight in at least one direction, and in two.
struct Roads {
  Squares one = 0;
  Squares two = 0;
};

constexpr Roads roads_to_edge(Squares empty) {
  Roads roads;
  // Each step doubles the distance covered (Kogge and Stone).
  const auto flood = [&](Squares rim, Squares open, auto shift) {
    Squares seen = rim & empty;
#pragma GCC unroll 3
    for (unsigned steps = 1; steps <= 4; steps *= 2) {
      seen |= open & shift(seen, steps);
      open &= shift(open, steps);
    }
    roads.two |= roads.one & seen;
    roads.one |= seen;
  };
  flood(first_row, empty, [](Squares set, unsigned steps) { return set << steps * side; });
  flood(Lattice::last_row, empty, [](Squares set, unsigned steps) { return set >> steps * side; });
  flood(Lattice::first_column, empty & ~Lattice::first_column,
        [](Squares set, unsigned steps) { return set << steps; });
  flood(Lattice::last_column, empty & ~Lattice::last_column,
        [](Squares set, unsigned steps) { return set >> steps; });
  return roads;
}

}  // namespace jeux::tablut

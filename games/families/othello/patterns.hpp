#pragma once

// The shapes that the learned evaluation sees. A shape has the same number on every side of the
// board and in a mirror, so what is learned at one corner holds at all four.

#include <array>
#include <cstdint>
#include <vector>

#include "games/families/othello/squares.hpp"

namespace jeux::othello {

/// Numbers the ways of filling a few squares, each empty, the mover's or the enemy's.
class Shapes {
 public:
  /// `mirror` gives the image of each square. The numbers start at `first`.
  Shapes(const std::vector<int>& mirror, int first);

  /// From a bit for each square.
  int number(unsigned own, unsigned enemy) const {
    return numbers_[ternary[own] + 2 * ternary[enemy]];
  }
  /// The number after the last.
  int end() const { return end_; }

  /// The bits of a byte, read as digits in base three.
  static constexpr auto ternary = [] {
    std::array<std::uint16_t, 256> table{};
    for (unsigned bits = 1; bits < table.size(); ++bits)
      table[bits] = 3 * table[bits / 2] + bits % 2;
    return table;
  }();

 private:
  std::vector<std::uint16_t> numbers_;
  int end_;
};

class Patterns {
 public:
  int size() const { return corners_.end(); }

  /// Calls back with 30 numbers below `size`.
  template <class Add>
  void list(Squares own, Squares enemy, Add add) const {
    // Every disc is told, four at a time, which is a quarter of the work of telling each alone.
    for (int block = 0; block < blocks; ++block) {
      const int first = block / 4 * 2 * side + block % 4 * 2;
      add(block * fillings + in_block(own >> first) + 2 * in_block(enemy >> first));
    }
    const auto add_shape = [&](const Shapes& shapes, auto read) {
      add(shapes.number(read(own), read(enemy)));
    };
    for (const int line : {0, 7}) {
      add_shape(edges_, [&](Squares set) { return row(set, line); });
      add_shape(edges_, [&](Squares set) { return column(set, line); });
    }
    for (const int line : {1, 6}) {
      add_shape(second_lines_, [&](Squares set) { return middle(row(set, line)); });
      add_shape(second_lines_, [&](Squares set) { return middle(column(set, line)); });
    }
    for (const Squares diagonal : {0x8040201008040201U, 0x0102040810204080U}) {
      add_shape(diagonals_,
                [&](Squares set) { return middle((set & diagonal) * first_column >> 56U); });
    }
    for (int half = 0; half < 2; ++half) {
      add_shape(corners_, corner);
      add_shape(corners_, [](Squares set) { return corner(upside_down(set)); });
      own = mirrored(own);
      enemy = mirrored(enemy);
    }
  }

 private:
  /// Of two squares by two.
  static constexpr int blocks = 16;
  static constexpr int fillings = 81;

  static int in_block(Squares set) { return Shapes::ternary[(set & 3U) | (set >> 6U & 12U)]; }
  static unsigned row(Squares set, int index) { return set >> side * index & 255U; }
  static unsigned column(Squares set, int index) {
    return (set >> index & first_column) * 0x0102040810204080 >> 56U;
  }
  static unsigned middle(unsigned line) { return line >> 1U & 63U; }
  /// a1 b1 c1, a2 b2, a3.
  static unsigned corner(Squares set) {
    return (set & 7U) | (set >> 5U & 24U) | (set >> 11U & 32U);
  }

  Shapes edges_{{7, 6, 5, 4, 3, 2, 1, 0}, blocks* fillings};
  Shapes second_lines_{{5, 4, 3, 2, 1, 0}, edges_.end()};
  Shapes diagonals_{{5, 4, 3, 2, 1, 0}, second_lines_.end()};
  Shapes corners_{{0, 3, 5, 1, 4, 2}, diagonals_.end()};
};

}  // namespace jeux::othello

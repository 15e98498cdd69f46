#pragma once

#include <array>
#include <cstdint>

#include "games/tafl/squares.hpp"

namespace jeux::tafl {

/// Counts a soldier's moves by looking up his row and his column, without listing them.
class MoveCounts {
 public:
  explicit MoveCounts(Squares occupied) {
    for (int row = 0; row < side; ++row) {
      const auto line = static_cast<unsigned>(occupied >> (row * side) & first_row);
      rows_[row] = static_cast<std::uint16_t>(line);
      columns_ |= upright[line] << row;
    }
  }

  int of_soldier(Point from) const {
    const int row = from / side;
    const int column = from % side;
    return stops[row == middle ? 1 : 0][column][rows_[row]] +
           stops[column == middle ? 1 : 0][row]
                [static_cast<unsigned>(columns_ >> (column * side) & first_row)];
  }

 private:
  static constexpr int middle = side / 2;
  static constexpr unsigned fillings = 1U << side;

  /// The first row's squares, turned into the first column's.
  static constexpr auto upright = [] {
    std::array<Squares, fillings> table{};
    for (unsigned line = 1; line < fillings; ++line)
      table[line] = table[line / 2] << side | (line & 1U);
    return table;
  }();

  /// By whether the line holds the throne, the soldier's place on it, and its occupied squares.
  static constexpr auto stops = [] {
    std::array<std::array<std::array<std::uint8_t, fillings>, side>, 2> table{};
    for (int from = 0; from < side; ++from) {
      for (unsigned line = 0; line < fillings; ++line) {
        const Squares reach =
            (sight_up(rays[from].east, line) | sight_down(rays[from].west, line)) & ~Squares{line};
        table[0][from][line] = count(reach);
        table[1][from][line] = count(reach & ~bit<Squares>(middle));
      }
    }
    return table;
  }();

  std::array<std::uint16_t, side> rows_{};
  /// The board turned about its diagonal, so that a column is a row.
  Squares columns_ = 0;
};

}  // namespace jeux::tafl

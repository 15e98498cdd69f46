#pragma once

#include <array>
#include <cstdint>

#include "games/families/tablut/terrain.hpp"

namespace jeux::tablut {

/// Finds a soldier's moves by looking up his row and his column.
class SoldierMoves {
 public:
  SoldierMoves(const Terrain& terrain, Squares occupied) : terrain_(&terrain) {
    for (int row = 0; row < side; ++row) {
      const auto line = static_cast<unsigned>(occupied >> (row * side) & first_row);
      rows_[row] = static_cast<std::uint16_t>(line);
      columns_ |= upright[line] << row;
    }
  }

  /// A bit for each place on his row where he may stop, and then for each on his column.
  Bits32 stops_of(Point from) const {
    const int row = from / side;
    const int column = from % side;
    const auto filling = static_cast<unsigned>(columns_ >> (column * side) & first_row);
    return (stops[column][rows_[row]] | stops[row][filling] << side) &
           terrain_->soldier_stops[from];
  }

  static Point stop_at(Point from, Point to) {
    return from / side == to / side ? to % side : side + to / side;
  }

  static Action move(Point from, Point stop) {
    const int column = from % side;
    return Action::move(from, stop < side ? from - column + stop : (stop - side) * side + column);
  }

 private:
  static constexpr unsigned fillings = 1U << side;

  /// The first row's squares, turned into the first column's.
  static constexpr auto upright = [] {
    std::array<Squares, fillings> table{};
    for (unsigned line = 1; line < fillings; ++line)
      table[line] = table[line / 2] << side | (line & 1U);
    return table;
  }();

  /// By the soldier's place on a line, and its occupied squares.
  static constexpr auto stops = [] {
    std::array<std::array<std::uint16_t, fillings>, side> table{};
    for (int from = 0; from < side; ++from) {
      for (unsigned line = 0; line < fillings; ++line) {
        const Squares reach =
            (sight_up(rays[from].east, line) | sight_down(rays[from].west, line)) & ~Squares{line};
        table[from][line] = static_cast<std::uint16_t>(reach);
      }
    }
    return table;
  }();

  const Terrain* terrain_;
  std::array<std::uint16_t, side> rows_{};
  /// The board turned about its diagonal, so that a column is a row.
  Squares columns_ = 0;
};

}  // namespace jeux::tablut

#pragma once

#include <array>

#include "games/board/grid.hpp"

namespace jeux::hasami_shogi {

inline constexpr int side = 9;
using Squares = Grid<Bits128, side, side>;

/// The ways that five squares can run: along a row, along a column, and the two diagonals.
inline constexpr std::array<Direction, 4> axes{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
inline constexpr int five = 5;

/// How many windows that hold no enemy hold two, three and four of a seat's pieces.
struct Census {
  int twos = 0;
  int threes = 0;
  int fours = 0;
};

/// The runs of five squares on which a seat can win, each known by its lowest square.
class Windows {
 public:
  /// Adds the windows along an axis that lie wholly within a zone.
  void allow(std::size_t axis, Bits128 zone) {
    starts_[axis] = zone;
    for (int step = 1; step < five; ++step) {
      starts_[axis] = zone & Squares::shifted(starts_[axis], -axes[axis]);
    }
  }

  /// The squares of a window that the pieces fill, if there is one.
  Bits128 filled(Bits128 pieces) const {
#pragma GCC unroll 4
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      const int step = Squares::offset(axes[axis]);
      const Bits128 twos = pieces & pieces >> step;
      const Bits128 full = starts_[axis] & twos & twos >> 2 * step & pieces >> 4 * step;
      if (full == 0) continue;
      Bits128 squares = 0;
      for (int index = 0; index < five; ++index)
        squares |= bit<Bits128>(lowest(full) + index * step);
      return squares;
    }
    return 0;
  }

  /// Counts in all the windows of an axis at once: `over[n]` are those with more than n pieces.
  Census census(Bits128 own, Bits128 enemy) const {
    Census found;
#pragma GCC unroll 4
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      if (starts_[axis] == 0) continue;
      Bits128 open = starts_[axis];
      std::array<Bits128, 4> over{};
#pragma GCC unroll 5
      for (int index = 0; index < five; ++index) {
        const int distance = index * Squares::offset(axes[axis]);
        const Bits128 held = own >> distance;
        over = {over[0] | held, over[1] | (over[0] & held), over[2] | (over[1] & held),
                over[3] | (over[2] & held)};
        open &= ~(enemy >> distance);
      }
      found.twos += count(open & over[1] & ~over[2]);
      found.threes += count(open & over[2] & ~over[3]);
      found.fours += count(open & over[3]);
    }
    return found;
  }

 private:
  std::array<Bits128, axes.size()> starts_{};
};

}  // namespace jeux::hasami_shogi

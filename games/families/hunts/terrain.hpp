#pragma once

#include "games/board/strides.hpp"
#include "games/families/hunts/state.hpp"

namespace jeux::hunts {

/// The board with its special places, and what the pieces can do on it.
struct Terrain {
  Terrain(const Board& board, const Settings& settings);

  Bits64 empty(const State& state) const { return geometry.all() & ~(state.chiefs | state.men); }

  /// Which of `State::buried` belongs to a point of `piles`.
  int pile_index(Point point) const { return count(piles & (bit<Bits64>(point) - 1)); }
  int buried_at(const State& state, Point point) const {
    return contains(piles, point) ? state.buried[pile_index(point)] : 0;
  }

  /// On the board and in hand.
  int men_left(const State& state) const {
    return count(state.men) + state.buried_men() + (fortress == 0 ? state.in_hand : 0);
  }
  int chiefs_left(const State& state) const {
    return count(state.chiefs) + (fortress == 0 ? 0 : state.in_hand);
  }

  Bits64 steps(const State& state, Point chief) const {
    return geometry.neighbours(chief) & ~(state.chiefs | state.men);
  }
  Bits64 landings(const State& state, Point chief) const {
    return takes_pairs ? 0 : geometry.landings(chief, state.men) & ~(state.chiefs | state.men);
  }

  Bits64 fortress;
  Bits64 sanctuary;
  Bits64 exits;
  Bits64 summit;
  Bits64 piles;
  bool takes_pairs;
  Strides any_way;
  Strides mens_ways;
  Geometry geometry;
};

}  // namespace jeux::hunts

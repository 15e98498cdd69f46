#pragma once

#include <cstddef>

#include "games/board/move_set.hpp"

namespace jeux::leaps {

/// The legal actions of a position: the moves, then the points to fill or to empty, then `stop`.
struct ActionSet {
  explicit ActionSet(Bits64 movers) : moves(movers) {}

  MoveSet moves;
  Bits64 points = 0;
  Action::Kind on_points = Action::Remove;
  bool may_stop = false;

  std::size_t size() const { return moves.size() + count(points) + (may_stop ? 1 : 0); }

  Action operator[](std::size_t index) const {
    if (index < moves.size()) return moves[index];
    index -= moves.size();
    if (index == static_cast<std::size_t>(count(points))) return Action::stop();
    return {on_points, no_point, nth(points, index)};
  }

  template <class Actions>
  void list(Actions& actions) const {
    moves.for_each([&](Action move) { actions.push(move); });
    for (const Point point : Points(points)) actions.push({on_points, no_point, point});
    if (may_stop) actions.push(Action::stop());
  }
};

}  // namespace jeux::leaps

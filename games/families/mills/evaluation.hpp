#pragma once

#include <algorithm>
#include <array>

#include "games/api/concepts.hpp"
#include "games/families/mills/geometry.hpp"
#include "games/families/mills/state.hpp"

namespace jeux::mills {

/// How one side stands. `side` is the position as that side sees it.
struct Prospects {
  [[gnu::always_inline]] Prospects(const Geometry& geometry, const Settings& settings,
                                   const State& side) {
    const Bits32 empty = geometry.all_points & ~(side.own | side.enemy);
    steps = count(geometry.steps(side.own, empty));
    rows = geometry.triples_touching(side.own) &
           ~(geometry.triples_touching(side.enemy) | geometry.triples_touching(empty));
    pairs = geometry.nearly_filled(side.own, side.enemy, empty);
    const bool drops = (side.own_hand != 0 && settings.placing_takes) || side.flies(settings);
    const bool enemy_drops = side.enemy_hand != 0 || side.handed_over().flies(settings);
    for (const Point pair : Points(pairs)) {
      if (settings.exactly_three && (geometry.triple_flanks[pair] & side.own) != 0) continue;
      const Bits32 gap = geometry.triple_points[pair] & empty;
      const Bits32 near = geometry.neighbours[lowest(gap)];
      const Bits32 feeders = near & side.own & ~geometry.triple_points[pair];
      if (!drops && feeders == 0) continue;
      threats |= gap;
      if (enemy_drops || (near & side.enemy) != 0) continue;
      unguarded = true;
      swings = swings || (geometry.triples_touching(feeders) & rows) != 0;
    }
  }

  /// Whether a row will be made even if the other side moves first.
  bool unstoppable() const { return unguarded || count(threats) > 1; }

  int steps = 0;
  Triples rows = 0;
  /// Triples that lack one piece, and have room for it.
  Triples pairs = 0;
  /// The points where the side's next action could make a row.
  Bits32 threats = 0;
  /// Whether no enemy piece can reach one of those points.
  bool unguarded = false;
  /// Whether a piece can go to and fro between two rows, and so take at every turn.
  bool swings = false;
};

inline constexpr Value piece_value = 100;

inline Value worth_of_side(const Prospects& prospects, const Settings& settings, const State& side,
                           bool acts) {
  // The last few steps are worth the most: a side that has none loses.
  static constexpr std::array<Value, 5> cramp{154, 84, 42, 14, 0};
  // Flying cannot be blocked, and makes up for much of the piece whose loss allows it.
  constexpr Value flight = 115;
  // While pieces are being placed, room to move is won for the rest of the game.
  const Value freedom = side.own_hand != 0
                            ? 28 * prospects.steps
                            : 13 * prospects.steps - cramp[std::min(prospects.steps, 4)];
  const bool takes_next = acts ? prospects.threats != 0 : prospects.unstoppable();
  return piece_value * side.own_total() + (side.flies(settings) ? flight : freedom) +
         11 * count(prospects.rows) + 10 * count(prospects.pairs) + (takes_next ? 70 : 0) +
         (prospects.swings ? 85 : 0);
}

/// Numbers a network's inputs: each seat has a run of them, then come those of the whole position.
struct Inputs {
  static constexpr int counts = Settings::most_pieces + 1;
  static constexpr int most_steps = 19;

  static constexpr int row = max_points;
  static constexpr int pair = row + max_triples;
  static constexpr int hand = pair + max_triples;
  static constexpr int steps = hand + counts;
  static constexpr int threats = steps + 2 * (most_steps + 1);
  static constexpr int unguarded = threats + 3;
  static constexpr int swings = unguarded + 1;
  static constexpr int removing = swings + 1;
  static constexpr int per_seat = removing + 1;
  static constexpr int totals = 2 * per_seat;
  static constexpr int size = totals + counts * counts;

  template <class Add>
  static void of_side(const Prospects& prospects, const State& side, Add add) {
    const int first = side.actor * per_seat;
    for (const Point point : Points(side.own)) add(first + point);
    for (const Point triple : Points(prospects.rows)) add(first + row + triple);
    for (const Point triple : Points(prospects.pairs)) add(first + pair + triple);
    add(first + hand + side.own_hand);
    add(first + steps + 2 * std::min(prospects.steps, most_steps) + (side.own_hand == 0 ? 1 : 0));
    add(first + threats + std::min(count(prospects.threats), 2));
    if (prospects.unguarded) add(first + unguarded);
    if (prospects.swings) add(first + swings);
    if (side.removing != 0) add(first + removing);
    if (side.actor == 0) add(totals + side.own_total() * counts + side.enemy_total());
  }
};

}  // namespace jeux::mills

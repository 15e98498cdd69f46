#pragma once

#include <cstdint>

#include "games/families/toc/cards.hpp"
#include "games/families/toc/pieces.hpp"

namespace jeux::toc {

/// An action on a card has its rank as `to`, whether chance deals it or a seat chooses it.
enum Kind : std::uint8_t { Enter = Action::Custom, Swap, Play, Drop, Give, Again };

constexpr Action card_action(unsigned kind, unsigned rank) {
  return {kind, 0, rank};
}
constexpr Rank rank_of(Action action) {
  return static_cast<Rank>(action.to());
}

/// What one seat can do with each card. A search calls back with each use in turn, and stops at the
/// first for which the callback is true; it tells whether there was one.
class Uses {
 public:
  Uses(const Pieces& pieces, Seat seat, bool safe_start)
      : pieces_(pieces), seat_(seat), colour_(pieces.colour_of(seat)), safe_start_(safe_start) {}

  template <class Found>
  bool search(Rank rank, Found found) const {
    switch (rank) {
      case Four: return search_backward(found);
      case Five: return search_pushes(found);
      case Seven: return search_parts(0, steps_of(Seven), found);
      case Jack: return search_swaps(found);
      default: break;
    }
    if (can_enter(rank) && entry_is_open() &&
        found(Action(Enter, base_of(colour_), start_of(colour_)))) {
      return true;
    }
    return search_forward(colour_, pieces_.of[colour_], rank, found);
  }

  /// The parts of a 7 that leave the rest playable. Each has its steps as its detail.
  template <class Found>
  bool search_parts(Squares moved, int steps_left, Found found) const {
    for (const Seat colour : {seat_, partner_of(seat_)}) {
      for (const Point from : Points(pieces_.of[colour] & ~moved)) {
        for (int steps = steps_left; steps > 0; --steps) {
          if (pieces_.bar_ahead(colour, from, steps, guards()) != Bar::None) continue;
          const Action part = Action::move(from, Pieces::ahead(colour, from, steps), steps);
          if (can_finish(part, moved, steps_left - steps) && found(part)) return true;
        }
      }
    }
    return false;
  }

  /// Those of the ranks that have a use.
  Ranks usable(Ranks ranks) const {
    for (const Point rank : Points(ranks)) {
      if (!search(static_cast<Rank>(rank), Any{})) ranks ^= bit<Ranks>(rank);
    }
    return ranks;
  }

  Squares guards() const { return safe_start_ ? pieces_.on_own_starts() : 0; }

 private:
  struct Any {
    bool operator()(Action /*use*/) const { return true; }
  };

  template <class Test>
  static bool any_square(Squares squares, Test test) {
    while (squares != 0 && !test(lowest(squares))) squares &= squares - 1;
    return squares != 0;
  }

  bool entry_is_open() const {
    return pieces_.waiting(colour_) > 0 && !contains(pieces_.of[colour_], start_of(colour_));
  }

  bool can_finish(Action part, Squares moved, int steps_left) const {
    if (steps_left == 0) return true;
    Pieces after = pieces_;
    after.move(part.from(), part.to());
    return Uses(after, seat_, safe_start_)
        .search_parts(moved | bit<Squares>(part.to()), steps_left, Any{});
  }

  template <class Found>
  bool search_forward(Seat colour, Squares movers, Rank rank, Found found) const {
    const int steps = steps_of(rank);
    return any_square(movers, [&](Point from) {
      return pieces_.bar_ahead(colour, from, steps, guards(), rank == King) == Bar::None &&
             found(Action::move(from, Pieces::ahead(colour, from, steps)));
    });
  }

  template <class Found>
  bool search_backward(Found found) const {
    return any_square(pieces_.of[colour_], [&](Point from) {
      return pieces_.bar_behind(colour_, from, guards()) == Bar::None &&
             found(Action::move(from, behind(from, 4)));
    });
  }

  template <class Found>
  bool search_pushes(Found found) const {
    for (Seat colour = 0; colour < seat_count; ++colour) {
      if (colour == colour_) continue;
      if (search_forward(colour, pieces_.of[colour] & ~guards(), Five, found)) return true;
    }
    return false;
  }

  template <class Found>
  bool search_swaps(Found found) const {
    const Squares own = pieces_.of[colour_] & track;
    const Squares others = pieces_.all() & track & ~own & ~pieces_.on_own_starts();
    return any_square(own, [&](Point from) {
      return any_square(others, [&](Point to) { return found(Action(Swap, from, to)); });
    });
  }

  const Pieces& pieces_;
  Seat seat_;
  Seat colour_;
  bool safe_start_;
};

}  // namespace jeux::toc

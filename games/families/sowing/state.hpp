#pragma once

// What the sowing games share. Here pits are numbered from the mover's first: its own row, and
// then the enemy's.

#include <array>
#include <cstdint>
#include <utility>

#include "games/api/concepts.hpp"
#include "games/families/sowing/row.hpp"

namespace jeux::sowing {

struct State {
  /// The row of the seat to move, and the other seat's.
  Row own = 0;
  Row enemy = 0;
  Seat actor = 0;
  /// Pallankulli: the round from 1, its latest turns that stored nothing, and each seat's open
  /// pits.
  std::uint8_t round = 0;
  std::uint8_t idle_turns = 0;
  std::array<std::uint8_t, 2> open{};
  /// Lontu-Holo: the pits still to be laid out, and the fewest seeds that each seat has ever had.
  std::uint8_t unlaid = 0;
  std::array<std::uint8_t, 2> fewest{};

  Row row(Seat seat) const { return seat == actor ? own : enemy; }
  Row& row(Seat seat) { return seat == actor ? own : enemy; }

  void hand_over() {
    std::swap(own, enemy);
    actor = opponent(actor);
  }
};

/// Lontu-Holo's kinds of action. A sowing is a `Place`, since its token is the name of a pit.
enum Kind : std::uint8_t { Lay = Action::Custom, Give };

/// The legal actions: pits counted from `first`, or numbers of seeds to lay in it.
struct Choices {
  Bits32 set;
  std::uint8_t kind;
  Point first;

  static Choices sowings(Flags pits, int first) {
    return {pit_set(pits), Action::Place, static_cast<Point>(first)};
  }
  static Choices pass() { return {1, Action::Pass, no_point}; }

  Action action(unsigned choice) const {
    return kind == Lay ? Action(Lay, no_point, first, choice)
                       : Action(kind, no_point, first + choice);
  }
  std::size_t size() const { return count(set); }
  Action operator[](std::size_t index) const { return action(nth(set, index)); }
};

/// Some relay sowings would never end.
inline constexpr int most_laps = 1000;

/// The usual count: each seat has its store and its own row.
inline Outcome by_seeds(const State& state, const char* reason) {
  return Outcome::by_count(total(state.row(0)), total(state.row(1)), reason);
}

/// A game tells a watcher each step of a sowing, so that it can be shown. This one is the search's.
struct Unwatched {
  /// Lifts a pit and sows it round the first `ring` pits, perhaps passing over the emptied one.
  void lap(int /*pit*/, int /*ring*/, bool /*skips*/) {}
  void lift(int /*pit*/) {}
  void drop(int /*pit*/) {}
  void take(int /*pit*/) {}
};

}  // namespace jeux::sowing

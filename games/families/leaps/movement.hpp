#pragma once

#include <algorithm>
#include <array>

#include "games/board/strides.hpp"
#include "games/families/leaps/settings.hpp"
#include "games/families/leaps/state.hpp"

namespace jeux::leaps {

/// How the pieces step and jump, whatever a seat's duties are.
class Movement {
 public:
  Movement(const Board& board, const Settings& settings, int pieces_at_start);

  const Geometry& geometry() const { return geometry_; }
  Bits64 empty(const State& state) const { return geometry_.all() & ~state.occupied(); }
  bool retreat_is_banned(const State& state) const { return count(state.occupied()) <= step_ban_; }

  const Strides& steps_of(const State& state, Seat seat) const {
    return retreat_is_banned(state) ? forward_[seat] : free_;
  }
  const Strides& jumps_of(const State& state, Seat seat) const {
    return count(state.occupied()) <= jump_ban_ ? forward_[seat] : free_;
  }

  /// The enemy that a move takes, if any.
  Bits64 victim(const State& state, Action move) const {
    return (geometry_.between(move.from(), move.to()) | bit<Bits64>(move.to())) & state.enemy();
  }

  void add_steps(const State& state, MoveSet& moves) const {
    const Bits64 kings = state.own() & state.kings;
    steps_of(state, state.actor).add_steps(state.own() ^ kings, empty(state), moves);
    for (const Point king : Points(kings)) moves.add_from(king, flights(state, king, 0));
  }

  /// Those of the chain's piece, or of every piece when the turn opens.
  void add_jumps(const State& state, MoveSet& moves) const {
    if (over_friends_) return free_.add_jumps(state.own(), state.own(), state.enemy(), moves);
    const Bits64 movers = state.chain == no_point ? state.own() : bit<Bits64>(state.chain);
    const Bits64 kings = movers & state.kings;
    jumps_of(state, state.actor).add_jumps(movers ^ kings, state.enemy(), empty(state), moves);
    for (const Point king : Points(kings)) moves.add_from(king, flights(state, king, 1));
  }

  /// Whether the chain's piece has another jump.
  bool goes_on(const State& state) const {
    if (state.is_king(state.chain)) return flights(state, state.chain, 1) != 0;
    const Strides& strides = jumps_of(state, state.actor);
    return strides.middles(bit<Bits64>(state.chain), state.enemy(), empty(state)) != 0;
  }

  /// The most pieces that a chain which begins with a man's jump can take.
  int chain_length(State state, Action jump) const {
    state.pieces[opponent(state.actor)] ^= geometry_.between(jump.from(), jump.to());
    state.pieces[state.actor] ^= bit<Bits64>(jump.from()) | bit<Bits64>(jump.to());
    const Bits64 over = jumps_of(state, state.actor).ways_from(jump.to()) & state.enemy();
    int rest = 0;
    for (const Point next : Points(geometry_.landings(jump.to(), over) & ~state.occupied())) {
      rest = std::max(rest, chain_length(state, Action::move(jump.to(), next)));
    }
    return 1 + rest;
  }

  /// The pieces that a seat's men could take if it were to move.
  Bits64 attacked_by(const State& state, Seat seat) const {
    const Bits64 own = state.pieces[seat];
    const Bits64 enemy = state.pieces[opponent(seat)];
    if (!over_friends_) return jumps_of(state, seat).middles(own, enemy, empty(state));
    Bits64 attacked = 0;
    free_.for_each_leap(own, own, enemy, [&](Leap leap) { attacked |= bit<Bits64>(leap.to); });
    return attacked;
  }

 private:
  /// The empty points that a king reaches by passing over so many enemies, and no friend.
  Bits64 flights(const State& state, Point from, int enemies) const {
    Bits64 found = 0;
    for (const Point to : Points(geometry_.aligned(from) & ~state.occupied())) {
      const Bits64 passed = geometry_.between(from, to);
      if ((passed & state.own()) == 0 && count(passed & state.enemy()) == enemies) {
        found |= bit<Bits64>(to);
      }
    }
    return found;
  }

  /// With so few pieces on the board, steps or jumps no longer go backward.
  int step_ban_;
  int jump_ban_;
  bool over_friends_;
  Strides free_;
  std::array<Strides, 2> forward_;
  Geometry geometry_;
};

}  // namespace jeux::leaps

#pragma once

#include <array>
#include <cstdint>

#include "games/board/bits.hpp"
#include "games/board/board.hpp"
#include "games/race/lots.hpp"

namespace jeux::senet {

/// Square n is point n - 1.
inline constexpr int square_count = 30;
inline constexpr Point rebirth = 14;
inline constexpr Point halt = 25;
inline constexpr Point water = 26;
inline constexpr Point off = 30;
inline constexpr int piece_count = 7;

/// A race along one track, where a piece that is hit changes places with the one that hit it.
class Rules : public race::Thrower {
 public:
  struct State {
    std::array<Bits32, 2> pieces{0x1555, 0x2aaa};
    race::Turn turn;
    std::array<std::uint8_t, 2> padding{};
  };

  /// A move for each piece, or the five throws.
  using Actions = ActionList<piece_count>;

  /// Each side has from one to `piece_count` pieces.
  Rules(const Board& board, bool kendall, int pieces);

  static int seats() { return 2; }
  State start() const {
    State state;
    for (Bits32& side : state.pieces) side &= bit<Bits32>(2 * pieces_) - 1;
    return state;
  }
  int pieces() const { return pieces_; }

  static Outcome outcome(const State& state) {
    if (state.pieces[0] != 0 && state.pieces[1] != 0) return {};
    return Outcome::win(state.pieces[0] == 0 ? 0 : 1, msgid("all pieces off"));
  }

  void generate(const State& state, Actions& actions) const {
    if (state.turn.thrown == 0) return list_throws(actions);
    const Bits32 own = state.pieces[state.turn.seat];
    const Bits32 enemies = state.pieces[opponent(state.turn.seat)];
    const Bits32 barred = own | protected_pieces(enemies);
    const Bits32 movers = own & ~blockaded(enemies, state.turn.thrown);
    for (const Point from : Points(movers)) {
      const Point to = count_end(from, state.turn.thrown);
      if (to != no_point && !contains(barred, to)) actions.push(Action::move(from, to));
    }
    if (actions.empty()) actions.push(Action::pass());
  }

  Step play(State& state, Action action) const {
    if (action.kind() == Action::Chance) return state.turn.take_throw(action);
    if (action.kind() == Action::Move) move(state, action.from(), action.to());
    const int thrown = state.turn.thrown;
    return state.turn.finish(thrown == 1 || thrown == 5 || (kendall_ && thrown == 4));
  }

  /// Where a count ends, whatever stands there; `no_point` if Kendall's rules forbid it.
  Point count_end(Point from, int thrown) const { return count_ends_[thrown][from]; }

  Bits32 protected_pieces(Bits32 side) const {
    return side & (side >> 1U | (kendall_ ? side << 1U : 0));
  }

  /// The squares from which a throw would pass over three enemies in a row.
  Bits32 blockaded(Bits32 enemies, int thrown) const {
    if (!kendall_ || thrown < 4) return 0;
    const Bits32 walls = enemies & enemies >> 1U & enemies >> 2U;
    return walls >> 1U | (thrown == 5 ? walls >> 2U : 0);
  }

  /// Where the water sends a piece. The 13 others cannot fill the first 15 squares.
  Point shore(const State& state) const {
    const Bits32 empty = ~(state.pieces[0] | state.pieces[1]);
    return kendall_ ? highest(empty & (bit<Bits32>(rebirth + 1) - 1)) : lowest(empty);
  }

  Value evaluate(const State& state, Seat seat) const {
    return standing(state, seat) - standing(state, opponent(seat));
  }

  static int input_count() { return 2 * side_inputs + race::Turn::input_count(5); }
  template <class Add>
  void inputs(const State& state, Add add) const {
    for (const Seat seat : {0, 1}) {
      const Bits32 own = state.pieces[seat];
      const int first = seat * side_inputs;
      for (const Point point : Points(own)) add(first + point);
      for (const Point point : Points(exposed(state, seat))) add(first + square_count + point);
      add(first + 2 * square_count + count(own));
    }
    add(2 * side_inputs + state.turn.input());
  }

 private:
  static constexpr int side_inputs = 2 * square_count + piece_count + 1;

  void move(State& state, Point from, Point to) const {
    Bits32& own = state.pieces[state.turn.seat];
    Bits32& enemies = state.pieces[opponent(state.turn.seat)];
    own ^= bit<Bits32>(from);
    if (to == off) return;
    if (contains(enemies, to)) enemies ^= bit<Bits32>(from) | bit<Bits32>(to);
    own |= bit<Bits32>(to == water ? shore(state) : to);
  }

  /// The unprotected pieces that have an enemy one to three squares behind.
  Bits32 exposed(const State& state, Seat seat) const {
    const Bits32 own = state.pieces[seat];
    const Bits32 enemies = state.pieces[opponent(seat)];
    return own & ~protected_pieces(own) & (enemies << 1U | enemies << 2U | enemies << 3U);
  }

  Value standing(const State& state, Seat seat) const {
    const Bits32 own = state.pieces[seat];
    Value total = (piece_count - count(own)) * worth_[off] - 10 * count(exposed(state, seat));
    for (const Point point : Points(own)) total += worth_[point];
    return total + (state.turn.seat == seat ? 30 : 0);
  }

  bool kendall_;
  int pieces_;
  std::array<std::array<Point, square_count>, 6> count_ends_{};
  std::array<Value, square_count + 1> worth_{};
};

static_assert(GameRules<Rules>);

}  // namespace jeux::senet

#include "games/families/toc/rules.hpp"

namespace jeux::toc {
namespace {

/// What a piece is worth at each stage of its course; one that waits is worth nothing.
constexpr auto stage_worth = [] {
  std::array<Value, Course::length> worth{};
  for (int stage = 0; stage < track_length; ++stage) worth[stage] = 50 + stage + stage * stage / 80;
  // From the start and the next two squares, a 4 leads back to the gate.
  for (const int stage : {1, 2, 3}) worth[stage] += 25;
  // A piece at the mouth of the camp is in the way of the others.
  for (int depth = 0; depth < piece_count; ++depth) worth[track_length + depth] = 250 + 12 * depth;
  return worth;
}();

constexpr std::array<Value, rank_count> card_worth{22, 4, 4, 24, 8, 2, 18, 2, 2, 2, 24, 2, 24, 45};

/// The squares from which most cards can reach each square of the track.
constexpr auto firing_range = [] {
  std::array<Squares, track_length> range{};
  for (Point square = 0; square < track_length; ++square) {
    for (int steps = 1; steps <= steps_of(King); ++steps) {
      range[square] |= bit<Squares>(behind(square, steps));
    }
  }
  return range;
}();

Value pieces_worth(const Pieces& pieces, Seat colour) {
  const Seat rival = next_seat(colour);
  const Squares enemies = pieces.team(rival);
  Squares doorsteps = 0;
  for (const Seat enemy : {rival, partner_of(rival)}) {
    if (pieces.waiting(enemy) > 0) doorsteps |= bit<Squares>(start_of(enemy));
  }
  Value total = 0;
  for (const Point square : Points(pieces.of[colour])) {
    const Value worth = stage_worth[courses[colour].stages[square]];
    total += worth;
    if (square >= track_length) continue;
    const int threats =
        count(firing_range[square] & enemies) + (contains(doorsteps, square) ? 2 : 0);
    total -= worth * threats / (threats + 5);
  }
  return total;
}

Value hand_worth(const State& state, Seat seat) {
  Value total = 30 * state.extra_plays[seat];
  for (const Point rank : Points(state.hands[seat].ranks())) {
    total += card_worth[rank] * (state.hands[seat][rank] + 1) / 2;
  }
  return state.gifts[seat] < Hidden ? total + card_worth[state.gifts[seat]] : total;
}

}  // namespace

Value Rules::evaluate(const State& state, Seat seat) {
  Value lead = 0;
  for (Seat each = 0; each < seat_count; ++each) {
    const Value worth = pieces_worth(state.pieces, each) + hand_worth(state, each);
    lead += each == seat || each == partner_of(seat) ? worth : -worth;
  }
  return lead;
}

}  // namespace jeux::toc

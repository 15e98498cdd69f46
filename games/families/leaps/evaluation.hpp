#pragma once

#include <algorithm>
#include <array>

#include "games/api/concepts.hpp"
#include "games/families/leaps/movement.hpp"

namespace jeux::leaps {

/// What a position is worth, by hand and as inputs for learning.
class Evaluation {
 public:
  Evaluation(const Board& board, const Settings& settings);

  Value for_white(const Movement& movement, const State& state) const {
    const int lead = state.army(0) - state.army(1) + (state.actor == 0 ? 1 : -1) * due(state);
    // A lead is worth more among fewer pieces, so the leader seeks exchanges.
    Value value = 100 * lead + 400 * lead / (state.army(0) + state.army(1) + 2);
    value += standing(movement, state, 0) - standing(movement, state, 1);
    if (lead == 0) return value;
    // The leader need not hunt down what is left: it is enough to keep the lead.
    if (counted_) return value + (lead > 0 ? winning_lead : -winning_lead);
    const Seat leader = lead > 0 ? 0 : 1;
    value += (lead > 0 ? 1 : -1) * pursuit(movement, state, leader);
    return runaways(state, leader) == 0 ? value : value / 4;
  }

  int input_count() const { return 2 * seat_inputs() + 2 * points_ + 2; }

  template <class Add>
  void inputs(const Movement& movement, const State& state, Add add) const {
    for (const Seat seat : {0, 1}) {
      const int men = seat * seat_inputs();
      const int counts = men + 2 * points_;
      for (const Point point : Points(state.pieces[seat])) {
        add(men + (state.is_king(point) ? points_ : 0) + point);
      }
      int field = 0;
      for (const int number :
           {state.army(seat), int{state.in_hand[seat]}, mobility(movement, state, seat),
            count(movement.attacked_by(state, seat)), count(runaways(state, seat))}) {
        add(counts + count_width * field++ + std::min(number, count_width - 1));
      }
    }
    const int rest = 2 * seat_inputs();
    if (state.chain != no_point) add(rest + state.chain);
    for (const Point point : Points(state.offenders)) add(rest + points_ + point);
    if (state.removing != 0) add(rest + 2 * points_);
    if (movement.retreat_is_banned(state)) add(rest + 2 * points_ + 1);
  }

 private:
  static constexpr Value winning_lead = 100;
  static constexpr int count_width = 24;
  int seat_inputs() const { return 2 * points_ + 5 * count_width; }

  /// The pieces that the mover is about to gain, or to lose to a huff.
  static int due(const State& state) {
    if (state.offenders == 0) return state.removing;
    return state.chain == no_point ? 1 : -1;
  }

  static int mobility(const Movement& movement, const State& state, Seat seat) {
    return movement.steps_of(state, seat).count_steps(state.pieces[seat], movement.empty(state));
  }

  Value standing(const Movement& movement, const State& state, Seat seat) const {
    const Bits64 own = state.pieces[seat];
    return 2 * mobility(movement, state, seat) + 50 * count(own & state.kings) +
           8 * state.in_hand[seat] + 14 * std::min(count(own & home_row_[seat]), 3) +
           3 * count(own & home_half_[seat]);
  }

  /// Draws the leader's pieces towards the last of the enemy's, to hem them in.
  static Value pursuit(const Movement& movement, const State& state, Seat leader) {
    const Bits64 hunters = state.pieces[leader];
    const Bits64 prey = state.pieces[opponent(leader)];
    if (count(prey) > 4 || prey == 0 || hunters == 0) return 0;
    const int mean_distance =
        12 * movement.geometry().spread(prey, hunters) / (count(prey) * count(hunters));
    return 60 - std::min(mean_distance, 120) -
           4 * mobility(movement, state, opponent(leader)) / count(prey);
  }

  /// The enemies behind all of a seat's pieces, which can never go back for them.
  Bits64 runaways(const State& state, Seat seat) const {
    const Bits64 own = state.pieces[seat];
    if (own == 0) return 0;
    return state.pieces[opponent(seat)] & behind_[seat][seat == 0 ? lowest(own) : highest(own)];
  }

  int points_;
  bool counted_;
  /// These three are empty in a game where pieces may always go back.
  std::array<Bits64, 2> home_row_{};
  std::array<Bits64, 2> home_half_{};
  std::array<std::array<Bits64, Geometry::max_points>, 2> behind_{};
};

}  // namespace jeux::leaps

#pragma once

#include "games/families/hunts/rules.hpp"
#include "games/indexing/arrangements.hpp"

namespace jeux::hunts {

/// One chief against a dozen men on a plain board: where they stand, and then the seat to move.
class Index {
 public:
  Index(const Rules& rules, const Board& board);

  const Slices& slices() const { return slices_; }

  Number number_of(const State& state) const {
    const Number number = pieces_.number_of(state.chiefs, state.men);
    return number == no_number || state.chain != no_point ? no_number : 2 * number + state.actor;
  }

  State state_at(Number number) const {
    const Arrangements::Sets sets = pieces_.at(number / 2);
    return {.chiefs = sets.first, .men = sets.second, .actor = static_cast<Seat>(number % 2)};
  }

  template <class Visit>
  void predecessors(State state, Visit visit) const {
    const Terrain& terrain = rules_.terrain();
    const Bits64 empty = terrain.empty(state);
    state.actor = opponent(state.actor);
    Bits64& movers = rules_.chiefs_act(state) ? state.chiefs : state.men;
    const Bits64 arrived = movers;
    for (const Point from : Points(empty)) {
      for (const Point to : Points(terrain.geometry.neighbours(from) & arrived)) {
        movers = arrived ^ bit<Bits64>(from) ^ bit<Bits64>(to);
        visit(state);
      }
    }
  }

 private:
  const Rules& rules_;
  Arrangements pieces_;
  Slices slices_;
};

}  // namespace jeux::hunts

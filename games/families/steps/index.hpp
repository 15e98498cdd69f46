#pragma once

#include "games/families/steps/rules.hpp"
#include "games/indexing/arrangements.hpp"

namespace jeux::steps {

/// The games that are won by blocking, where both seats move alike: the mover's pieces, and then
/// the enemy's.
class Index {
 public:
  Index(const Rules& rules, const Board& board) : pieces_(board.size()) {
    const Settings& settings = rules.settings();
    if (!settings.race) pieces_.add(count(settings.homes[0]), count(settings.homes[1]));
  }

  const Slices& slices() const { return pieces_.slices(); }

  Number number_of(const Rules::State& state) const {
    return pieces_.number_of(state.pieces[state.actor], state.pieces[opponent(state.actor)]);
  }

  Rules::State state_at(Number number) const {
    const Arrangements::Sets sets = pieces_.at(number);
    return {.pieces = {sets.first, sets.second}};
  }

 private:
  Arrangements pieces_;
};

}  // namespace jeux::steps

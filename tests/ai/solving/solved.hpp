#pragma once

#include <algorithm>

#include "ai/solving/table.hpp"
#include "ai/zeroed_array.hpp"
#include "games/catalogue.hpp"

namespace jeux::testing {

/// A game's table in memory: all of it, or its first slices.
struct Solved {
  explicit Solved(std::string_view name, std::size_t slices = SIZE_MAX)
      : game(make_game(name)),
        table(ai::make_table(*game)),
        end(first_of(table->slices(), std::min(slices, table->slices().size()))),
        values(table->bytes()) {
    ai::Headway headway;
    table->compute(&values[0], end, headway);
    table->attach(&values[0]);
  }

  ai::Census census() const {
    ai::Headway headway;
    return table->check(end, 1, headway);
  }

  std::vector<ai::Appraisal> best(const Position& position) const {
    return ai::best_of(table->appraise(position, {}));
  }

  std::shared_ptr<const Game> game;
  std::unique_ptr<ai::Table> table;
  Number end;
  ai::ZeroedArray<std::uint8_t> values;
};

inline void play_at_random(Position& position, Random& random) {
  const std::vector<Action> actions = position.actions();
  position.play(actions[random.below(actions.size())]);
}

}  // namespace jeux::testing

#pragma once

// What must hold of a family's fast path, which the type-erased tests cannot see.

#include <doctest/doctest.h>

#include <algorithm>
#include <ostream>

#include <iterator>
#include "ai/eval/features.hpp"
#include "games/adapter/game_of.hpp"
#include "games/api/dice.hpp"
#include "games/catalogue.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {

template <GameRules R>
void check_shortcuts(const R& rules, const typename R::State& state,
                     const std::vector<Action>& legal) {
  if constexpr (HasActionSet<R>) {
    const auto set = rules.action_set(state);
    REQUIRE(static_cast<std::size_t>(set.size()) == legal.size());
    for (std::size_t index = 0; index < legal.size(); ++index)
      REQUIRE((set[index] == legal[index]));
  }
  if constexpr (ListsTactics<R>) {
    typename R::Actions tactical;
    rules.generate_tactical(state, tactical);
    std::vector<Action> gainful = legal;
    std::erase_if(gainful, [&](Action action) { return rules.gain(state, action) <= 0; });
    REQUIRE(std::ranges::is_permutation(tactical, gainful));
  }
}

template <GameRules R>
void check_evaluation(const PositionOf<R>& position) {
  const R& rules = position.referee().rules();
  const auto& state = position.situation().state;
  const Value value = rules.evaluate(state, 0);
  REQUIRE(std::abs(value) <= max_evaluation);
  if (rules.seats() == 2) REQUIRE(rules.evaluate(state, 1) == -value);
  int inputs_on = 0;
  const auto below = [&inputs_on](int count) {
    inputs_on = 0;
    return [&inputs_on, count](int input) {
      REQUIRE((input >= 0 && input < count && ++inputs_on <= ai::eval::Features::capacity));
    };
  };
  rules.inputs(state, below(rules.input_count()));
  if constexpr (ai::eval::HasLargePatterns<R>)
    rules.large_inputs(state, below(rules.large_input_count()));
  if (position.history().size() % 8 != 0) return;
  for (const Symmetry& symmetry : position.game().board().symmetries()) {
    const std::string image = position.text(symmetry);
    INFO("turned by a symmetry that the rules must respect: ", image);
    const auto turned = position.game().start_from(image);
    REQUIRE(rules.evaluate(static_cast<const PositionOf<R>&>(*turned).situation().state, 0) ==
            value);
    REQUIRE(turned->actions().size() == position.actions().size());
  }
}

/// Plays a random game of each of the family's rule sets.
template <GameRules R>
void check_rules_properties() {
  int checked = 0;
  Words names = every_rule_set();
  std::ranges::copy(every_house_rule(), std::back_inserter(names));
  for (const std::string& name : names) {
    const auto position = make_game(name)->start();
    if (position->game().rules_type() != typeid(R)) continue;
    const auto& typed = static_cast<const PositionOf<R>&>(*position);
    Random random(++checked);
    while (!position->outcome().over() && position->history().size() < 400) {
      const std::string text = position->text();
      INFO(name, ": ", text);
      const std::vector<Action> legal = position->actions();
      check_evaluation(typed);
      if (position->actor() == chance_seat) {
        position->play(throw_dice(*position, checked));
      } else {
        check_shortcuts(typed.referee().rules(), typed.situation().state, legal);
        position->play(legal[random.below(legal.size())]);
      }
    }
  }
  CHECK(checked > 0);
}

}  // namespace jeux::testing

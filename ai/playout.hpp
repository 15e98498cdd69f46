#pragma once

// Random play, by the referee's rules.

#include <cstdint>

#include "ai/eval/hot.hpp"
#include "games/api/referee.hpp"

namespace jeux::ai {

/// Draws one of the outcomes of chance by its weight.
template <GameRules R>
std::size_t draw_index(const R& rules, const typename R::State& state,
                       const typename R::Actions& outcomes, Random& random) {
  if constexpr (HasChance<R>) {
    std::int64_t total = 0;
    for (const Action outcome : outcomes) total += rules.weight(state, outcome);
    auto left = static_cast<std::int64_t>(random.below(total));
    for (std::size_t index = 0;; ++index) {
      left -= rules.weight(state, outcomes[index]);
      if (left < 0) return index;
    }
  }
  return 0;
}

/// Uniform over a seat's actions, and by weight over those of chance. `Action{}` if it is blocked.
template <GameRules R>
Action random_action(const R& rules, const typename R::State& state, Random& random) {
  const bool by_chance = HasChance<R> && rules.actor(state) == chance_seat;
  if constexpr (HasActionSet<R>) {
    if (!by_chance) {
      // Drawn first, it is ready by the time that the actions are counted.
      const std::uint64_t draw = random.next();
      const auto set = rules.action_set(state);
      const std::size_t size = set.size();
      return size == 0 ? Action{} : set[Random::scaled(draw, size)];
    }
  }
  typename R::Actions actions;
  rules.generate(state, actions);
  if (actions.empty()) return {};
  return actions[by_chance ? draw_index(rules, state, actions, random)
                           : random.below(actions.size())];
}

struct Playout {
  Outcome outcome;
  std::uint64_t actions = 0;
};

/// Plays to the end, and leaves the referee as it was.
template <GameRules R>
JEUX_HOT Playout play_out(Referee<R>& referee, const Situation<R>& from, Random& stream) {
  // Copies, since a byte written through a reference would make the compiler reload everything.
  Situation<R> situation = from;
  Random random = stream;
  const R& rules = referee.rules();
  const std::size_t mark = referee.mark();
  Outcome outcome;
  std::uint64_t actions = 0;
  for (;; ++actions) {
    outcome = referee.quick_outcome(situation);
    if (outcome.over()) break;
    const Action action = random_action(rules, situation.state, random);
    if (action == Action{}) {
      outcome = referee.blocked(situation.state);
      break;
    }
    referee.play(situation, action);
  }
  referee.rewind(mark);
  stream = random;
  return {outcome, actions};
}

}  // namespace jeux::ai

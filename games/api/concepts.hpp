#pragma once

// What a family's `Rules` class gives to the referee and the search. All of it runs in every node,
// so none of it allocates or makes a virtual call.

#include <concepts>
#include <cstdint>
#include <span>
#include <type_traits>

#include "base/msgid.hpp"
#include "base/random.hpp"
#include "games/api/outcome.hpp"
#include "games/board/action.hpp"

namespace jeux {

/// What an action did, as far as the referee cares.
struct Step {
  bool ends_turn = true;
  /// Restarts the count of quiet turns.
  bool progress = false;
};

/// An evaluation: 0 is even, 100 about a piece, and 400 about three wins for each loss.
using Value = int;
inline constexpr Value max_evaluation = 10'000;

/// A state is hashed and compared as bytes: it has no padding, and one position has one form.
template <class S>
concept GameState = std::is_trivially_copyable_v<S> && std::has_unique_object_representations_v<S>;

template <class R>
concept GameRules = GameState<typename R::State> &&
                    requires(const R& rules, typename R::State& changing,
                             const typename R::State& state, typename R::Actions& actions) {
                      { rules.seats() } -> std::convertible_to<int>;
                      { rules.start() } -> std::same_as<typename R::State>;
                      // A seat, or `chance_seat`.
                      { rules.actor(state) } -> std::same_as<Seat>;
                      // The ends that need no list of actions to be seen.
                      { rules.outcome(state) } -> std::same_as<Outcome>;
                      // Only while `outcome` is not over. No action means a blocked seat.
                      rules.generate(state, actions);
                      { rules.play(changing, Action{}) } -> std::same_as<Step>;
                      // For one seat; with two seats, the other's is the opposite.
                      { rules.evaluate(state, Seat{}) } -> std::same_as<Value>;
                      // For learning: calls back with each input, below `input_count`, that is on.
                      { rules.input_count() } -> std::convertible_to<int>;
                      rules.inputs(state, [](int) {});
                    };

// The rest is optional.

/// Without it, a seat that has no action loses.
template <class R>
concept RulesOnBlocks = requires(const R& rules, const typename R::State& state) {
  { rules.blocked(state) } -> std::same_as<Outcome>;
};

/// When a game that goes nowhere is stopped. A limit of 0 does not apply.
struct StallLimits {
  int quiet_turns = 100;
  int occurrences = 3;
  /// Whether a position from before some progress can come back after it.
  bool progress_is_reversible = false;
};

enum class Stall : std::uint8_t { None, Repetition, Quiet };

constexpr const char* reason_of(Stall stall) {
  return stall == Stall::Repetition ? msgid("repetition") : msgid("no progress");
}

/// Without it, the referee counts nothing.
template <class R>
concept CanStall = requires(const R& rules, const typename R::State& state) {
  { rules.stall_limits(state) } -> std::same_as<StallLimits>;
};

/// Without it, a stalled game is a draw.
template <class R>
concept ScoresStalls = requires(const R& rules, const typename R::State& state) {
  { rules.stalled(state, Stall{}) } -> std::same_as<Outcome>;
};

/// For a state that holds more than the position whose occurrences are counted.
template <class R>
concept HasRepetitionKey = requires(const R& rules, const typename R::State& state) {
  { rules.repetition_key(state) } -> std::same_as<std::uint64_t>;
};

/// The whole-number weight of each outcome that `generate` lists for the chance seat.
template <class R>
concept HasChance = requires(const R& rules, const typename R::State& state) {
  { rules.weight(state, Action{}) } -> std::same_as<int>;
};

/// Roughly what an action wins at once, and 0 if it is quiet. The search tries gainful actions
/// first, and follows them beyond its horizon; so every run of them must end soon.
template <class R>
concept HasTactics = requires(const R& rules, const typename R::State& state) {
  { rules.gain(state, Action{}) } -> std::same_as<Value>;
};

/// Lists the actions with a gain, where that is quicker than sifting them all.
template <class R>
concept ListsTactics =
    requires(const R& rules, const typename R::State& state, typename R::Actions& actions) {
      rules.generate_tactical(state, actions);
    };

/// The actions as a set, with `size()` and `[index]` in the order of `generate`, where counting
/// them or picking one is quicker than listing them.
template <class R>
concept HasActionSet = requires(const R& rules, const typename R::State& state) {
  { rules.action_set(state).size() } -> std::convertible_to<std::size_t>;
  { rules.action_set(state)[0] } -> std::same_as<Action>;
};

/// `evaluate` and `inputs` in one, where they have most of their work in common.
template <class R>
concept Surveys = requires(const R& rules, const typename R::State& state) {
  {
    rules.survey(state, Seat{}, [](int) {})
  } -> std::same_as<Value>;
};

/// A game with hidden cards. A `View` is all that one seat knows.
template <class R>
concept HasSecrets = requires(const R& rules, const typename R::State& start,
                              typename R::View& view, std::span<Action> history, Random& random) {
  // Blanks, in the actions played from `start`, whatever the viewer has not learned by now.
  rules.conceal(start, history, Seat{});
  { rules.view(start, Seat{}) } -> std::same_as<typename R::View>;
  // Takes in the next action of a concealed history.
  rules.observe(view, Action{});
  { rules.sample(view, random) } -> std::same_as<typename R::State>;
};

}  // namespace jeux

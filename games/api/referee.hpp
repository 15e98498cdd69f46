#pragma once

#include <algorithm>
#include <cstdint>

#include "games/api/concepts.hpp"
#include "games/api/repetitions.hpp"

namespace jeux {

/// A state with what the referee has counted on the way to it.
template <GameRules R>
struct Situation {
  typename R::State state;
  /// Completed turns since the last progress; -1 within a turn that has made some.
  std::int32_t quiet_turns = 0;
  /// The referee's `mark` just after this position last occurred; 0 if it is new.
  std::uint32_t last_seen = 0;
  Stall stall = Stall::None;
};

/// Of a position whose `outcome` is not over, by the quickest way that the rules offer.
template <GameRules R>
std::size_t count_actions(const R& rules, const typename R::State& state) {
  if constexpr (HasActionSet<R>) {
    if (!HasChance<R> || rules.actor(state) != chance_seat) return rules.action_set(state).size();
  }
  typename R::Actions actions;
  rules.generate(state, actions);
  return actions.size();
}

/// Plays a family's rules together with the ends that depend on the history: repetition and the
/// quiet limit. Play, search and playouts all go through it.
template <GameRules R>
class Referee {
 public:
  using State = typename R::State;

  explicit Referee(const R& rules) : rules_(&rules) {}

  const R& rules() const { return *rules_; }

  Situation<R> begin(const State& state, int quiet_turns = 0) {
    Situation<R> situation{state, quiet_turns};
    if constexpr (CanStall<R>) {
      seen_.truncate(0);
      count_position(situation);
    }
    return situation;
  }

  Step play(Situation<R>& situation, Action action) {
    const Step step = rules_->play(situation.state, action);
    if constexpr (CanStall<R>) {
      situation.last_seen = 0;
      if (step.progress) situation.quiet_turns = -1;
      if (step.ends_turn) {
        ++situation.quiet_turns;
        count_position(situation);
      }
    }
    return step;
  }

  /// To take actions back, keep the earlier Situation and `rewind` to the `mark` that went with it.
  std::size_t mark() const { return CanStall<R> ? seen_.size() : 0; }
  void rewind(std::size_t mark) {
    if constexpr (CanStall<R>) seen_.truncate(mark);
  }
  void reserve_turns(std::size_t turns) { seen_.reserve_more(turns); }

  /// The end of the game, except for a block, which the caller sees in an empty list of actions.
  Outcome quick_outcome(const Situation<R>& situation) const {
    if constexpr (CanStall<R>) {
      if (situation.stall != Stall::None) [[unlikely]]
        return outcome(situation);
    }
    return rules_->outcome(situation.state);
  }

  /// A win, a block included, outranks a stall.
  [[gnu::noinline]] Outcome outcome(const Situation<R>& situation) const {
    if (const Outcome end = rules_->outcome(situation.state); end.over()) return end;
    if (count_actions(*rules_, situation.state) == 0) return blocked(situation.state);
    return situation.stall == Stall::None ? Outcome{} : stalled(situation.state, situation.stall);
  }

  Outcome blocked(const State& state) const {
    if constexpr (RulesOnBlocks<R>) {
      return rules_->blocked(state);
    } else {
      return Outcome::win(opponent(rules_->actor(state)), msgid("blocked"));
    }
  }

  Outcome stalled(const State& state, Stall stall) const {
    if constexpr (ScoresStalls<R>) {
      return rules_->stalled(state, stall);
    } else {
      return Outcome::draw(reason_of(stall));
    }
  }

  /// How often the position of a completed turn has occurred, this time included.
  int occurrences(const Situation<R>& situation) const {
    return seen_.find(key_of(situation.state), seen_.size()).count;
  }

 private:
  std::uint64_t key_of(const State& state) const {
    if constexpr (HasRepetitionKey<R>) {
      return rules_->repetition_key(state);
    } else {
      return hash_of(state);
    }
  }

  void count_position(Situation<R>& situation) {
    const StallLimits limits = rules_->stall_limits(situation.state);
    if (limits.quiet_turns != 0 && situation.quiet_turns >= limits.quiet_turns) {
      situation.stall = Stall::Quiet;
    }
    if (limits.occurrences == 0) return;
    const std::uint64_t key = key_of(situation.state);
    const std::size_t window = limits.progress_is_reversible
                                   ? seen_.size()
                                   : static_cast<std::size_t>(std::max(situation.quiet_turns, 0));
    if (const auto earlier = seen_.find(key, window); earlier.count > 0) {
      situation.last_seen = static_cast<std::uint32_t>(earlier.latest + 1);
      if (earlier.count + 1 >= limits.occurrences) situation.stall = Stall::Repetition;
    }
    seen_.push(key);
  }

  const R* rules_;
  Repetitions seen_;
};

}  // namespace jeux

#pragma once

#include <algorithm>
#include <vector>

#include "ai/budget.hpp"
#include "ai/eval/evaluator.hpp"

namespace jeux::ai::expectimax {

/// A game in which a seat plays its turn against chance alone, through few enough states to value
/// every one of them.
template <class R>
concept HasPlannableTurns = HasChance<R> && !CanStall<R> && R::turns_can_be_planned;

/// Expectimax over whole turns, for any number of seats. Every outcome of chance counts by its
/// exact weight, and a state that many throws lead to is valued once.
template <GameRules R>
class TurnPlanner {
 public:
  using State = typename R::State;

  /// How far the search looks.
  struct Horizon {
    int turns = 1;
    /// Within a turn; below 0 for all of them.
    int decisions = -1;
  };

  TurnPlanner(const R& rules, const eval::Evaluator<R>& evaluator, Budget& budget)
      : rules_(rules), evaluator_(evaluator), meter_(budget) {}

  /// The search of a single turn always runs to its end; a longer one may run out of budget.
  void begin(Horizon horizon) {
    horizon_ = horizon;
    memos_.resize(horizon.turns);
    memos_.front().clear();
    met_horizon_ = false;
  }

  eval::Expectations worth(const State& state, Action action) {
    const eval::Expectations found = after(state, action, 0, horizon_.decisions - 1);
    meter_.flush();
    return found;
  }

  bool ran_out() const { return ran_out_; }
  /// False if every line has been followed to the end of the game.
  bool met_horizon() const { return met_horizon_; }

 private:
  /// The states of one turn that have been valued.
  class Memo {
   public:
    struct Slot {
      std::uint64_t key = 0;
      eval::Expectations values{};
    };

    void clear() { std::ranges::fill(slots_, Slot{}); }

    /// The key's slot, or else the one for it to take.
    Slot& find(std::uint64_t key) {
      constexpr std::size_t probes = 16;
      for (std::size_t probe = 0; probe < probes; ++probe) {
        Slot& slot = slots_[(key + probe) % size];
        if (slot.key == key || slot.key == 0) return slot;
      }
      return slots_[key % size];
    }

   private:
    static constexpr std::size_t size = 8192;
    std::vector<Slot> slots_{size};
  };

  eval::Expectations after(State state, Action action, int turn, int decisions) {
    const bool hands_over = rules_.play(state, action).ends_turn;
    const std::uint64_t key = (hash_of(state) + std::max(decisions, 0) * 2) | 1U;
    if (const auto& slot = memos_[turn].find(key); slot.key == key) return slot.values;
    if (meter_.count() && horizon_.turns > 1 && meter_.budget().spent()) ran_out_ = true;
    if (ran_out_) return {};
    const eval::Expectations values =
        value(state, hands_over ? turn + 1 : turn, decisions, hands_over);
    memos_[turn].find(key) = {key, values};
    return values;
  }

  eval::Expectations value(const State& state, int turn, int decisions, bool opens_turn) {
    if (const Outcome end = rules_.outcome(state); end.over()) {
      return eval::expectations_of(end, rules_.seats());
    }
    if (turn == horizon_.turns || decisions == 0) {
      met_horizon_ = true;
      return evaluator_.expectations(state);
    }
    if (opens_turn) memos_[turn].clear();
    typename R::Actions actions;
    rules_.generate(state, actions);
    const Seat actor = rules_.actor(state);
    if (actor == chance_seat) return mean(state, actions, turn, decisions);
    eval::Expectations best{};
    best[actor] = -1;
    for (const Action action : actions) {
      const eval::Expectations values = after(state, action, turn, decisions - 1);
      if (values[actor] > best[actor]) best = values;
    }
    return best;
  }

  eval::Expectations mean(const State& state, const typename R::Actions& outcomes, int turn,
                          int decisions) {
    eval::Expectations sum{};
    float total = 0;
    for (const Action outcome : outcomes) {
      const auto weight = static_cast<float>(rules_.weight(state, outcome));
      const eval::Expectations values = after(state, outcome, turn, decisions);
      for (int seat = 0; seat < max_seats; ++seat) sum[seat] += weight * values[seat];
      total += weight;
    }
    for (float& share : sum) share /= total;
    return sum;
  }

  const R& rules_;
  const eval::Evaluator<R>& evaluator_;
  Meter meter_;
  Horizon horizon_;
  /// One for each turn of the line being searched.
  std::vector<Memo> memos_;
  bool ran_out_ = false;
  bool met_horizon_ = false;
};

}  // namespace jeux::ai::expectimax

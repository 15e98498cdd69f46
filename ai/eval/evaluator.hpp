#pragma once

#include "ai/eval/expectation.hpp"
#include "ai/eval/network.hpp"

namespace jeux::ai::eval {

/// What the searches call at a leaf: the game's own evaluation, what has been learned on top of it,
/// and a level's misjudgement.
template <GameRules R>
class Evaluator {
 public:
  using State = typename R::State;

  /// The network may be null.
  Evaluator(const R& rules, const Network* network, Value noise = 0, std::uint64_t seed = 0)
      : rules_(&rules), network_(network), noise_(noise), seed_(seed) {}

  Value value(const State& state, Seat seat) const {
    // With two seats one value serves both, so that they never disagree.
    const Seat judged = rules_->seats() == 2 ? 0 : seat;
    const Survey found = survey(state, judged);
    const Value value = judge(state, found.layer, judged, found.by_hand);
    return judged == seat ? value : -value;
  }

  Expectations expectations(const State& state) const {
    if (rules_->seats() == 2) {
      const float first = expectation_of(value(state, 0));
      return {first, 1 - first};
    }
    const Survey found = survey(state, 0);
    Expectations each{};
    for (int seat = 0; seat < rules_->seats(); ++seat) {
      const Value by_hand = seat == 0 ? found.by_hand : rules_->evaluate(state, seat);
      each[seat] = expectation_of(judge(state, found.layer, seat, by_hand));
    }
    return each;
  }

 private:
  struct Survey {
    Network::Row layer;
    Value by_hand;
  };

  Survey survey(const State& state, Seat seat) const {
    if (network_ == nullptr) return {{}, rules_->evaluate(state, seat)};
    Value by_hand = 0;
    const Network::Row layer = network_->activate(rules_->actor(state), [&](auto add) {
      if constexpr (Surveys<R>) {
        by_hand = rules_->survey(state, seat, add);
      } else {
        rules_->inputs(state, add);
        by_hand = rules_->evaluate(state, seat);
      }
    });
    return {layer, by_hand};
  }

  Value judge(const State& state, const Network::Row& layer, Seat seat, Value by_hand) const {
    Value value = by_hand;
    if (network_)
      value = network_->output(layer, Network::head_of(rules_->actor(state), seat), by_hand);
    if (noise_ != 0) {
      // The difference of two even draws, so that small errors are the most common.
      const std::uint64_t draw = mix(seed_ + seat, hash_of(state));
      value += (static_cast<int>(draw & 1023U) - static_cast<int>(draw >> 54U)) * noise_ / 1024;
    }
    return std::clamp(value, -max_evaluation, max_evaluation);
  }

  const R* rules_;
  const Network* network_;
  Value noise_;
  std::uint64_t seed_;
};

}  // namespace jeux::ai::eval

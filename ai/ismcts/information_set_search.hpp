#pragma once

// Cowling, Powley and Whitehouse's single-observer information-set MCTS (2012). Each simulation
// imagines the hidden cards afresh, and descends one shared tree by the actions that they allow.
// It departs from the paper in three ways: a node tries all its new actions at once; leaves are
// evaluated, at the end of the turn, instead of played out; and a result counts as the gain over
// the imagined start, so that the luck of the imagined hands cancels out.

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "ai/budget.hpp"
#include "ai/eval/evaluator.hpp"
#include "ai/playout.hpp"
#include "games/board/bits.hpp"

namespace jeux::ai::ismcts {

/// What is known of an action, as gains for the side that searches.
struct Tried {
  Action action{};
  std::uint32_t visits = 0;
  double gains = 0;

  float mean() const { return visits == 0 ? 0 : static_cast<float>(gains / visits); }
};

/// It has a view, and no position: there is no way from here to the true cards.
template <HasSecrets R>
class InformationSetSearch {
 public:
  using State = typename R::State;

  struct Question {
    typename R::View view;
    Seat seat;
    /// A bit for the seat, and for each of its partners.
    unsigned side;
    std::span<const Action> candidates;
    std::size_t most_bytes;
  };

  InformationSetSearch(const R& rules, const eval::Evaluator<R>& evaluator,
                       const Question& question, Budget& budget, std::uint64_t seed)
      : rules_(rules),
        evaluator_(evaluator),
        question_(question),
        meter_(budget),
        random_(mix(seed, hash_of(question.view))),
        most_actions_(budget.limits().depth != 0 ? budget.limits().depth : longest_line) {
    nodes_.resize(1);
    for (const Action action : question.candidates) add_child(0, action);
  }

  /// Until the budget is spent. A limit of depth alone stands for a number of simulations.
  void run() {
    const std::int64_t depth = meter_.budget().limits().depth;
    for (std::int64_t done = 1;; ++done) {
      simulate();
      meter_.flush();
      if (meter_.budget().spent() || done == depth * depth * depth) return;
    }
  }

  /// In the order of the candidates.
  const Tried& tried(std::size_t candidate) const { return nodes_[candidate + 1]; }
  /// A gain counts from the mean worth of the imagined starts.
  float expectation(const Tried& tried) const {
    return eval::expectation_of(static_cast<float>(start_worths_ / nodes_[0].visits) +
                                tried.mean());
  }
  int depth() const { return deepest_; }

 private:
  using Index = std::uint32_t;
  using Indices = std::vector<Index>;

  static constexpr int longest_line = 200;
  static constexpr Value win_worth = 3000;
  /// UCB's constant, on the scale of the evaluation.
  static constexpr float curiosity = 25;

  struct Node : Tried {
    /// The visits to its parent at which the action was legal.
    std::uint32_t chances = 0;
    Index first_child = 0;
    Index sibling = 0;
  };

  void simulate() {
    State state = rules_.sample(question_.view, random_);
    start_ = worth(state);
    start_worths_ += start_;
    path_.assign(1, 0);
    const float gain = descend(state);
    for (const Index index : path_) record(nodes_[index], gain);
    deepest_ = std::max(deepest_, static_cast<int>(path_.size()));
  }

  /// Outcomes of chance have no nodes: the next decision gathers them all, as it does hidden cards.
  float descend(State& state) {
    for (;;) {
      const int actions_left = most_actions_ + 1 - static_cast<int>(path_.size());
      if (rules_.outcome(state).over() || actions_left == 0) return gain_at(state);
      if (rules_.actor(state) == chance_seat) {
        rules_.play(state, random_action(rules_, state, random_));
        continue;
      }
      list_open_children(state);
      if (open_.empty()) return gain_at(finish_turn(state, actions_left));
      const float sign = sign_of(state);
      if (try_new_children(state, actions_left)) {
        return nodes_[highest(open_, [&](const Node& node) { return sign * node.mean(); })].mean();
      }
      path_.push_back(highest(open_, [&](const Node& node) {
        const float doubt =
            eval::portable_log(static_cast<float>(node.chances)) / static_cast<float>(node.visits);
        return sign * node.mean() + curiosity * std::sqrt(doubt);
      }));
      rules_.play(state, nodes_[path_.back()].action);
    }
  }

  /// The children of the path's last node whose actions are legal here. A full tree adds none.
  void list_open_children(const State& state) {
    const Index parent = path_.back();
    const bool grows = parent != 0 && nodes_.size() * sizeof(Node) < question_.most_bytes;
    typename R::Actions actions;
    rules_.generate(state, actions);
    open_.clear();
    for (const Action action : actions) {
      Index child = nodes_[parent].first_child;
      while (child != 0 && nodes_[child].action != action) child = nodes_[child].sibling;
      if (child == 0 && grows) child = add_child(parent, action);
      if (child == 0) continue;
      ++nodes_[child].chances;
      open_.push_back(child);
    }
  }

  bool try_new_children(const State& state, int actions_left) {
    bool found = false;
    for (const Index child : open_) {
      if (nodes_[child].visits > 0) continue;
      State next = state;
      const bool hands_over = rules_.play(next, nodes_[child].action).ends_turn;
      record(nodes_[child], gain_at(hands_over ? next : finish_turn(next, actions_left - 1)));
      found = true;
    }
    return found;
  }

  /// Greedily, since a card that is picked and not yet used tells little.
  State finish_turn(State state, int actions_left) {
    for (; actions_left > 0; --actions_left) {
      if (rules_.actor(state) == chance_seat || rules_.outcome(state).over()) break;
      typename R::Actions actions;
      rules_.generate(state, actions);
      const float sign = sign_of(state);
      const auto gain_of = [&](Action action) {
        State next = state;
        rules_.play(next, action);
        return sign * gain_at(next);
      };
      const Action best = actions.size() == 1 ? actions[0] : std::ranges::max(actions, {}, gain_of);
      if (rules_.play(state, best).ends_turn) break;
    }
    return state;
  }

  template <class Score>
  Index highest(const Indices& indices, Score score) const {
    return std::ranges::max(indices, {}, [&](Index index) { return score(nodes_[index]); });
  }

  Index add_child(Index parent, Action action) {
    nodes_.push_back({{action}, 0, 0, nodes_[parent].first_child});
    return nodes_[parent].first_child = static_cast<Index>(nodes_.size() - 1);
  }

  static void record(Node& node, float gain) {
    ++node.visits;
    node.gains += gain;
  }

  float sign_of(const State& state) const {
    return contains(question_.side, rules_.actor(state)) ? 1 : -1;
  }

  Value worth(const State& state) {
    meter_.count();
    if (const Outcome end = rules_.outcome(state); end.over()) {
      if (end.winners == 0) return 0;
      return end.won_by(question_.seat) ? win_worth : -win_worth;
    }
    return std::clamp(evaluator_.value(state, question_.seat), -win_worth + 500, win_worth - 500);
  }

  float gain_at(const State& state) { return static_cast<float>(worth(state) - start_); }

  const R& rules_;
  const eval::Evaluator<R>& evaluator_;
  const Question& question_;
  Meter meter_;
  Random random_;
  int most_actions_;
  /// The root, and then the candidates.
  std::vector<Node> nodes_;
  Indices path_;
  Indices open_;
  Value start_ = 0;
  double start_worths_ = 0;
  int deepest_ = 0;
};

}  // namespace jeux::ai::ismcts

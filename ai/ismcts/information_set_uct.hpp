#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include "ai/ismcts/information_set_search.hpp"

namespace jeux::ai::ismcts {

/// The yardstick where cards are hidden: single-observer information-set UCT as published, with
/// UCB1's constant, uniformly random playouts and no knowledge. A node of its budget is a
/// simulation.
template <HasSecrets R>
class InformationSetUct {
 public:
  using Question = typename InformationSetSearch<R>::Question;

  InformationSetUct(const R& rules, const eval::Evaluator<R>& /*unused*/, const Question& question,
                    Budget& budget, std::uint64_t seed)
      : referee_(rules),
        question_(question),
        budget_(budget),
        random_(mix(seed, hash_of(question.view))),
        nodes_(1) {
    for (const Action action : question.candidates) add_child(0, action);
  }

  void run() {
    do {
      simulate();
      budget_.spend(1);
    } while (!budget_.spent());
  }

  const Tried& tried(std::size_t candidate) const { return nodes_[candidate + 1]; }
  static float expectation(const Tried& tried) { return tried.mean(); }
  static int depth() { return 1; }

 private:
  struct Node : Tried {
    /// The visits to its parent at which the action was legal.
    std::uint32_t chances = 0;
    Seat mover = 0;
    std::vector<std::size_t> children;
  };

  void simulate() {
    const R& rules = referee_.rules();
    Situation<R> situation = referee_.begin(rules.sample(question_.view, random_));
    path_.assign(1, 0);
    while ((path_.size() == 1 || nodes_[path_.back()].visits > 0) &&
           !referee_.quick_outcome(situation).over()) {
      if (rules.actor(situation.state) == chance_seat) {
        referee_.play(situation, random_action(rules, situation.state, random_));
        continue;
      }
      const std::size_t child = select(path_.back(), situation.state);
      if (child == 0) break;
      nodes_[child].mover = rules.actor(situation.state);
      path_.push_back(child);
      referee_.play(situation, nodes_[child].action);
    }
    const eval::Expectations rewards =
        eval::expectations_of(play_out(referee_, situation, random_).outcome, rules.seats());
    for (const std::size_t index : path_) {
      ++nodes_[index].visits;
      nodes_[index].gains += rewards[nodes_[index].mover];
    }
  }

  /// Among the actions that these cards allow, an untried one at random, or else the one with the
  /// highest upper confidence bound. 0 if the tree is full and has none of them.
  std::size_t select(std::size_t parent, const typename R::State& state) {
    typename R::Actions actions;
    referee_.rules().generate(state, actions);
    std::size_t chosen = 0;
    float highest = -1;
    for (const Action action : actions) {
      const std::size_t child = child_for(parent, action);
      if (child == 0) continue;
      Node& node = nodes_[child];
      const float doubt = eval::portable_log(static_cast<float>(++node.chances));
      const float bound =
          node.visits == 0 ? static_cast<float>(100 + random_.below(1'000'000))
                           : node.mean() + std::numbers::sqrt2_v<float> *
                                               std::sqrt(doubt / static_cast<float>(node.visits));
      if (bound > highest) std::tie(chosen, highest) = std::tuple(child, bound);
    }
    return chosen;
  }

  std::size_t child_for(std::size_t parent, Action action) {
    for (const std::size_t child : nodes_[parent].children) {
      if (nodes_[child].action == action) return child;
    }
    const bool grows = parent != 0 && 2 * nodes_.size() * sizeof(Node) < question_.most_bytes;
    return grows ? add_child(parent, action) : 0;
  }

  std::size_t add_child(std::size_t parent, Action action) {
    nodes_.push_back({{action}});
    nodes_[parent].children.push_back(nodes_.size() - 1);
    return nodes_.size() - 1;
  }

  Referee<R> referee_;
  const Question& question_;
  Budget& budget_;
  Random random_;
  /// The root, and then the candidates.
  std::vector<Node> nodes_;
  std::vector<std::size_t> path_;
};

}  // namespace jeux::ai::ismcts

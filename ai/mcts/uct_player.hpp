#pragma once

#include <cmath>
#include <numbers>
#include <span>
#include <vector>

#include "ai/eval/expectation.hpp"
#include "ai/playout.hpp"
#include "ai/search_player.hpp"
#include "ai/zeroed_array.hpp"
#include "games/adapter/position_of.hpp"

namespace jeux::ai::mcts {

/// The yardstick: Kocsis and Szepesvári's UCT as the textbooks give it, with UCB1's constant,
/// uniformly random playouts and no knowledge. It is never tuned. A node of its budget is one
/// simulation.
template <GameRules R>
class UctPlayer final : public SearchPlayer {
 public:
  explicit UctPlayer(const PlayerOptions& options)
      : SearchPlayer(options, nullptr),
        nodes_((static_cast<std::size_t>(options.hash_megabytes) << 20U) / sizeof(Node)) {}

 private:
  struct Node {
    Action action;
    /// For the seat that plays the action.
    float reward;
    std::uint32_t visits;
    std::uint32_t first_child;
    std::uint16_t child_count;
    Seat mover;
  };

  Choice search(const Task& task) override {
    const auto& position = static_cast<const PositionOf<R>&>(task.position);
    Referee<R> referee = position.referee();
    Random random(task.seed);
    nodes_[0] = {};
    used_ = 1;
    expand(nodes_[0], task.actions, position.actor());
    do {
      simulate(referee, position.situation(), random);
      task.budget.spend(1);
    } while (!task.budget.spent());
    const Node& best = *std::ranges::max_element(children_of(nodes_[0]), {}, &Node::visits);
    const float expectation = best.reward / static_cast<float>(best.visits);
    return {.action = best.action,
            .expectation = expectation,
            .score = eval::value_of(expectation),
            .depth = 1};
  }

  void simulate(Referee<R>& referee, Situation<R> situation, Random& random) {
    const R& rules = referee.rules();
    const std::size_t mark = referee.mark();
    Node* node = &nodes_[0];
    path_.assign(1, node);
    while (node == &nodes_[0] || (node->visits > 0 && !referee.quick_outcome(situation).over())) {
      const Seat actor = rules.actor(situation.state);
      typename R::Actions actions;
      if (node->child_count == 0 || actor == chance_seat) rules.generate(situation.state, actions);
      if (node->child_count == 0 && !expand(*node, {actions.begin(), actions.end()}, actor)) break;
      node = actor == chance_seat
                 ? &children_of(*node)[draw_index(rules, situation.state, actions, random)]
                 : &select(*node, random);
      referee.play(situation, node->action);
      path_.push_back(node);
    }
    const eval::Expectations rewards =
        eval::expectations_of(play_out(referee, situation, random).outcome, rules.seats());
    referee.rewind(mark);
    for (Node* visited : path_) {
      ++visited->visits;
      if (visited->mover != chance_seat) visited->reward += rewards[visited->mover];
    }
  }

  /// False if there is no action, or no room.
  bool expand(Node& node, std::span<const Action> actions, Seat actor) {
    if (actions.empty() ||
        used_ + actions.size() > std::min<std::size_t>(nodes_.size(), UINT32_MAX))
      return false;
    node.first_child = static_cast<std::uint32_t>(used_);
    node.child_count = static_cast<std::uint16_t>(actions.size());
    for (const Action action : actions) nodes_[used_++] = {.action = action, .mover = actor};
    return true;
  }

  /// Each child once, in random order, and then the one with the highest upper confidence bound.
  Node& select(const Node& node, Random& random) const {
    const std::span<Node> children = children_of(node);
    if (children.back().visits == 0) {
      const auto untried = std::ranges::partition_point(
          children, [](const Node& child) { return child.visits > 0; });
      std::swap(*untried, untried[random.below(children.end() - untried)]);
      return *untried;
    }
    const float spread = std::numbers::sqrt2_v<float> *
                         std::sqrt(eval::portable_log(static_cast<float>(node.visits)));
    Node* chosen = children.data();
    float highest = -1;
    for (Node& child : children) {
      const float share = 1 / static_cast<float>(child.visits);
      const float bound = child.reward * share + spread * std::sqrt(share);
      if (bound > highest) std::tie(chosen, highest) = std::tuple(&child, bound);
    }
    return *chosen;
  }

  std::span<Node> children_of(const Node& node) const {
    return {&nodes_[node.first_child], node.child_count};
  }

  ZeroedArray<Node> nodes_;
  std::size_t used_ = 0;
  std::vector<Node*> path_;
};

}  // namespace jeux::ai::mcts

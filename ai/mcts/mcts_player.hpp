#pragma once

#include <algorithm>
#include <atomic>
#include <vector>

#include "ai/eval/evaluator.hpp"
#include "ai/mcts/mcts_tree.hpp"
#include "ai/search_player.hpp"
#include "games/adapter/position_of.hpp"

namespace jeux::ai::mcts {

/// Monte Carlo tree search for any number of seats, which evaluates its leaves instead of playing
/// them out. Its threads share one tree, and the tree is kept from one action to the next.
template <GameRules R>
class MctsPlayer final : public SearchPlayer {
 public:
  using SearchPlayer::SearchPlayer;

  void new_game() override { root_line_.clear(); }

 private:
  /// One thread's part of a search.
  class Worker {
   public:
    Worker(const Task& task, const eval::Network* network, MctsTree& tree)
        : position_(static_cast<const PositionOf<R>&>(task.position)),
          referee_(position_.referee()),
          evaluator_(referee_.rules(), network, task.effort.noise, task.request.seed),
          tree_(tree),
          meter_(task.budget) {
      referee_.reserve_turns(longest_path);
      path_.reserve(longest_path);
      leaves_.reserve(sizeof(typename R::Actions) / sizeof(Action));
    }

    void expand_root(std::span<const Action> actions) {
      expand(0, position_.situation(), actions);
      tree_.back_up({0});
      meter_.count(std::ssize(actions));
      meter_.flush();
    }

    /// Until the budget is spent, the root is proven, or the tree is full or deep enough.
    void grow(Budget& budget, std::atomic<bool>& full) {
      const auto deep_enough = static_cast<std::size_t>(budget.limits().depth);
      while (!tree_.is_proven() && !full.load(std::memory_order_relaxed)) {
        tree_.descend(path_);
        if (deep_enough != 0 && path_.size() > deep_enough) {
          budget.close();
          break;
        }
        if (!simulate()) full = true;
        if (meter_.count(std::ssize(leaves_) + 1) && budget.spent()) break;
      }
      meter_.flush();
    }

   private:
    static constexpr std::size_t longest_path = 1024;

    bool simulate() {
      const std::size_t mark = referee_.mark();
      Situation<R> situation = position_.situation();
      for (std::size_t step = 1; step < path_.size(); ++step)
        referee_.play(situation, tree_.action(path_[step]));
      typename R::Actions actions;
      referee_.rules().generate(situation.state, actions);
      bool fits = true;
      if (actions.empty()) {
        tree_.settle(path_.back(), eval::expectations_of(referee_.blocked(situation.state),
                                                         referee_.rules().seats()));
      } else {
        fits = expand(path_.back(), situation, {actions.begin(), actions.end()});
      }
      tree_.back_up(path_);
      referee_.rewind(mark);
      return fits;
    }

    bool expand(MctsTree::Index index, const Situation<R>& situation,
                std::span<const Action> actions) {
      const R& rules = referee_.rules();
      const Seat actor = rules.actor(situation.state);
      const std::size_t mark = referee_.mark();
      leaves_.clear();
      for (const Action action : actions) {
        Situation<R> next = situation;
        referee_.play(next, action);
        // At the root a block is looked for too, so that a win is never put off.
        const Outcome end = index == 0 ? referee_.outcome(next) : referee_.quick_outcome(next);
        referee_.rewind(mark);
        float weight = 1;
        if constexpr (HasChance<R>) {
          if (actor == chance_seat)
            weight = static_cast<float>(rules.weight(situation.state, action));
        }
        leaves_.push_back({action,
                           end.over() ? eval::expectations_of(end, rules.seats())
                                      : evaluator_.expectations(next.state),
                           weight, end.over()});
      }
      return tree_.expand(index, actor, leaves_);
    }

    const PositionOf<R>& position_;
    Referee<R> referee_;
    eval::Evaluator<R> evaluator_;
    MctsTree& tree_;
    Meter meter_;
    MctsTree::Path path_;
    std::vector<MctsTree::Leaf> leaves_;
  };

  Choice search(const Task& task) override {
    if (!reuse_tree(task)) {
      tree_.reset(task.effort.limits.nodes, options().hash_megabytes);
      Worker(task, network(), tree_).expand_root(task.actions);
    }
    while (!task.budget.spent() && !tree_.is_proven()) {
      std::atomic<bool> full = false;
      on_threads(options().threads,
                 [&](int) { Worker(task, network(), tree_).grow(task.budget, full); });
      if (!full) continue;
      tree_.thin_out();
      task.report(tree_.best());
    }
    return tree_.best();
  }

  /// Whether the last search's tree holds this position, which then becomes its root.
  bool reuse_tree(const Task& task) {
    const std::vector<Played>& history = task.position.history();
    std::vector<std::uint64_t> line{
        hash_of(static_cast<const PositionOf<R>&>(task.position).first_state()),
        task.effort.limits.nodes};
    for (const Played& played : history) line.push_back(played.action.bits());
    const bool whole = task.request.among.empty() && task.effort.limits.depth == 0;
    const bool follows = whole && !root_line_.empty() && root_line_.size() < line.size() &&
                         std::equal(root_line_.begin(), root_line_.end(), line.begin());
    const bool reused =
        follows && tree_.advance(std::span(history).last(line.size() - root_line_.size()));
    root_line_ = whole ? std::move(line) : std::vector<std::uint64_t>{};
    return reused;
  }

  MctsTree tree_;
  /// The start, the budget and the actions that the tree was grown for; empty if it is of no use.
  std::vector<std::uint64_t> root_line_;
};

}  // namespace jeux::ai::mcts

#pragma once

#include <algorithm>
#include <vector>

#include "ai/alphabeta/alpha_beta.hpp"
#include "ai/search_player.hpp"
#include "games/adapter/position_of.hpp"

namespace jeux::ai::alphabeta {

/// Iterative deepening. Further threads search the same tree and share what they find through the
/// table alone ("lazy SMP").
template <GameRules R>
class AlphaBetaPlayer final : public SearchPlayer {
 public:
  AlphaBetaPlayer(const PlayerOptions& options, std::shared_ptr<const eval::Network> network)
      : SearchPlayer(options, std::move(network)), memories_(options.threads) {}

  void new_game() override {
    table_.clear();
    for (ThreadMemory& memory : memories_) memory.history = {};
  }

 private:
  struct Root {
    AlphaBeta<R>& search;
    const Situation<R>& situation;
    /// The best so far comes first.
    std::vector<Action> actions;
    bool reduces;
  };

  Choice search(const Task& task) override {
    const Limits& limits = task.effort.limits;
    const std::uint64_t most = static_cast<std::uint64_t>(options().hash_megabytes) << 20U;
    const std::uint64_t nodes = limits.depth == 1 ? 1 : limits.nodes;
    table_.prepare(nodes == 0 ? most : std::min(most, 16 * nodes + 4096));
    Choice choice;
    on_threads(options().threads, [&](int thread) {
      const Choice found = deepen(task, thread);
      if (thread != 0) return;
      choice = found;
      task.budget.close();
    });
    return choice;
  }

  Choice deepen(const Task& task, int thread) {
    const auto& position = static_cast<const PositionOf<R>&>(task.position);
    const R& rules = position.referee().rules();
    Selectivity selectivity = options().selective ? Selectivity{} : Selectivity::none();
    selectivity.quiescence &= task.effort.quiescence;
    if (HasChance<R> || rules.seats() == 1) selectivity.futility = selectivity.reductions = false;
    AlphaBeta<R> search(position.referee(),
                        {rules, network(), task.effort.noise, task.request.seed}, selectivity,
                        table_, memories_[thread], task.budget);
    search.consult(task.request.probe);
    Root root{search, position.situation(), task.actions, selectivity.reductions};
    Choice choice{.action = root.actions.front()};
    const int last_depth =
        task.effort.limits.depth == 0 ? max_depth : std::min(task.effort.limits.depth, max_depth);
    // Every other thread keeps a step ahead, so that they do not all do the same work.
    for (int depth = 1 + thread % 2; depth <= last_depth; ++depth) {
      const Value score = aspire(root, depth, choice.score);
      search.flush_count();
      if (score == -infinite_score) break;
      choice.action = root.actions.front();
      set_score(choice, score, HasChance<R>);
      if (search.scores_margins())
        choice.margin = static_cast<double>(score) / eval::value_per_point;
      if (search.aborted()) break;
      choice.depth = depth;
      if (thread == 0 && task.request.on_progress) task.report(with_line(choice, search, position));
      if (is_settled(score, depth) || task.budget.spent()) break;
      search.obey_node_limit();
    }
    return with_line(choice, search, position);
  }

  /// Searches within a window about the last score, and widens it as need be. The score is
  /// -infinite if it was stopped before any action came into the window.
  static Value aspire(Root& root, int depth, Value last) {
    const bool narrow = root.reduces && depth >= 5 && std::abs(last) < max_evaluation;
    Value width = narrow ? 60 + std::abs(last) / 16 : 2 * infinite_score;
    Value alpha = std::max(last - width, -infinite_score);
    Value beta = std::min(last + width, infinite_score);
    for (Value found = -infinite_score;;) {
      const Value score = search_root(root, depth, alpha, beta);
      if (score > alpha) found = score;
      if (root.search.aborted() || (score > alpha && score < beta)) return found;
      width *= 3;
      if (score <= alpha) alpha = std::max(score - width, -infinite_score);
      if (score >= beta) beta = std::min(score + width, infinite_score);
    }
  }

  /// Brings the best action to the front. Gives `alpha` if none is better than that.
  static Value search_root(Root& root, int depth, Value alpha, Value beta) {
    auto& [search, situation, actions, reduces] = root;
    for (auto action = actions.begin(); action != actions.end() && alpha < beta; ++action) {
      const auto tried = static_cast<int>(action - actions.begin());
      if (tried > 0 && depth > 1 && !HasChance<R>) {
        const int less = reduces && !is_decisive(alpha) ? reduction(depth, tried, true) : 0;
        const Value scouted =
            search.try_first_action(situation, *action, alpha, alpha + 1, depth - less);
        if (search.aborted()) break;
        if (scouted <= alpha) continue;
      }
      const Value score = search.try_first_action(situation, *action, alpha, beta, depth);
      if (search.aborted()) break;
      if (score > alpha) {
        alpha = score;
        std::rotate(actions.begin(), action, action + 1);
      }
    }
    return alpha;
  }

  /// Whether a deeper search could find no quicker win, or no escape.
  static bool is_settled(Value score, int depth) {
    const int plies = win_score - std::abs(score);
    return is_decisive(score) && depth >= (score > 0 ? plies : 2 * plies);
  }

  /// Follows the table's best actions.
  Choice with_line(Choice choice, const AlphaBeta<R>& search, const PositionOf<R>& position) const {
    const R& rules = position.referee().rules();
    Situation<R> situation = position.situation();
    choice.line = {choice.action};
    while (static_cast<int>(choice.line.size()) < choice.depth) {
      rules.play(situation.state, choice.line.back());
      const auto known = table_.find(search.key_of(situation), max_depth);
      if (!known || rules.outcome(situation.state).over()) break;
      typename R::Actions actions;
      rules.generate(situation.state, actions);
      if (std::ranges::find(actions, known.action()) == actions.end()) break;
      choice.line.push_back(known.action());
    }
    return choice;
  }

  TranspositionTable table_;
  std::vector<ThreadMemory> memories_;
};

}  // namespace jeux::ai::alphabeta

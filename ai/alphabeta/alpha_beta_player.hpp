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
  Choice search(const Task& task) override {
    const Limits& limits = task.effort.limits;
    table_.prepare(limits.depth == 1 ? 1 : limits.nodes, options().hash_megabytes);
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
    std::vector<Action> actions = task.actions;
    Choice choice{.action = actions.front()};
    const int last_depth =
        task.effort.limits.depth == 0 ? max_depth : std::min(task.effort.limits.depth, max_depth);
    // Every other thread keeps a step ahead, so that they do not all do the same work.
    for (int depth = 1 + thread % 2; depth <= last_depth; ++depth) {
      const Value score = search_root(search, position.situation(), actions, depth, selectivity);
      search.flush_count();
      if (score == -infinite_score) break;
      choice.action = actions.front();
      set_score(choice, score, HasChance<R>);
      if (search.aborted()) break;
      choice.depth = depth;
      if (thread == 0 && task.request.on_progress) task.report(with_line(choice, search, position));
      if (is_settled(score, depth) || task.budget.spent()) break;
      search.obey_node_limit();
    }
    return with_line(choice, search, position);
  }

  /// Brings the best action to the front. The score is -infinite if none was searched to the end.
  static Value search_root(AlphaBeta<R>& search, const Situation<R>& root,
                           std::vector<Action>& actions, int depth, Selectivity selectivity) {
    Value best = -infinite_score;
    for (auto action = actions.begin(); action != actions.end(); ++action) {
      const auto score_within = [&](Value beta, int plies) {
        return search.try_first_action(root, *action, best, beta, plies);
      };
      const auto tried = static_cast<int>(action - actions.begin());
      if (tried > 0 && depth > 1 && !HasChance<R>) {
        const int less =
            selectivity.reductions && !is_decisive(best) ? reduction(depth, tried, true) : 0;
        if (score_within(best + 1, depth - less) <= best && !search.aborted()) continue;
      }
      const Value score = search.aborted() ? best : score_within(infinite_score, depth);
      if (search.aborted()) break;
      if (score > best) {
        best = score;
        std::rotate(actions.begin(), action, action + 1);
      }
    }
    return best;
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

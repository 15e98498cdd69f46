#pragma once

// Principal variation search for one or two seats, with Ballard's Star1 bounds at chance nodes.

#include <algorithm>
#include <array>

#include "ai/alphabeta/action_queue.hpp"
#include "ai/alphabeta/history.hpp"
#include "ai/alphabeta/last_squares.hpp"
#include "ai/alphabeta/move_ordering.hpp"
#include "ai/alphabeta/pruning.hpp"
#include "ai/alphabeta/selectivity.hpp"
#include "ai/alphabeta/star1.hpp"
#include "ai/alphabeta/transposition_table.hpp"
#include "ai/budget.hpp"
#include "ai/eval/evaluation_cache.hpp"
#include "ai/eval/evaluator.hpp"
#include "ai/eval/hot.hpp"
#include "ai/probe.hpp"
#include "ai/scores.hpp"
#include "games/api/referee.hpp"

namespace jeux::ai::alphabeta {

/// What one thread keeps from search to search.
struct ThreadMemory {
  History history;
  eval::EvaluationCache evaluations;
};

/// One thread's search below the root.
template <GameRules R>
class AlphaBeta {
 public:
  using State = typename R::State;
  using Actions = typename R::Actions;

  AlphaBeta(const Referee<R>& referee, const eval::Evaluator<R>& evaluator, Selectivity selectivity,
            TranspositionTable& table, ThreadMemory& memory, Budget& budget)
      : rules_(referee.rules()),
        referee_(referee),
        evaluator_(evaluator),
        selectivity_(selectivity),
        pruning_(evaluator.network()),
        table_(table),
        history_(memory.history),
        evaluations_(memory.evaluations),
        meter_(budget),
        root_mark_(referee.mark()),
        margins_(evaluator.network() != nullptr && evaluator.network()->shape.margins) {
    referee_.reserve_turns(max_ply + 1);
    evaluations_.clear();
  }

  /// The score, for the seat that plays it, of a root action searched `depth` actions deep in all.
  /// Of equal actions the one to the least familiar position comes first: in a drawn game that
  /// keeps the opponent at risk for longest.
  Value try_first_action(const Situation<R>& root, Action action, Value alpha, Value beta,
                         int depth) {
    Situation<R> next = root;
    referee_.play(next, action);
    const Value boredom =
        next.last_seen != 0 && selectivity_.early_repetition ? referee_.occurrences(next) : 0;
    referee_.rewind(root_mark_);
    const auto shifted = [](Value score, Value by) {
      return is_decisive(score) ? score : score + by;
    };
    const bool quiet = gain_of(rules_, root.state, action) == 0;
    return shifted(
        try_action(root, action, quiet, shifted(alpha, boredom), shifted(beta, boredom), depth, 0),
        -boredom);
  }

  /// The score, for its seat to act, of a position that has no history.
  [[gnu::noinline]] Value estimate(const State& state, Value alpha, Value beta, int depth) {
    return visit({state}, rules_.actor(state), alpha, beta, depth, 2);
  }

  /// Whether a score is the margin with which the game will end.
  bool scores_margins() const { return margins_; }
  /// Once it is, the scores returned mean nothing.
  bool aborted() const { return aborted_; }
  /// Until then the limit on nodes is ignored, so that the first iteration always ends.
  void obey_node_limit() { obeys_node_limit_ = true; }
  /// It may be null.
  void consult(const Probe* probe) { probe_ = static_cast<const ProbeOf<R>*>(probe); }
  void flush_count() { meter_.flush(); }

  std::uint64_t key_of(const Situation<R>& situation) const {
    const std::uint64_t key = hash_of(situation.state);
    if constexpr (CanStall<R>) {
      // Near the quiet limit, a score depends on the turns that are left.
      const int limit = rules_.stall_limits(situation.state).quiet_turns;
      if (limit != 0 && situation.quiet_turns + 20 > limit) return mix(key, situation.quiet_turns);
    }
    return key;
  }

 private:
  /// The state of the loop over one node's actions.
  struct Node {
    Value alpha;
    Value beta;
    int depth;
    int ply;
    Value best = -infinite_score;
    Action best_action{};
    int tried = 0;
  };

  /// A turn of several captures counts as one action.
  [[gnu::always_inline]] Value try_action(const Situation<R>& from, Action action, bool quiet,
                                          Value alpha, Value beta, int depth, int ply) {
    const Seat seat = rules_.actor(from.state);
    const std::size_t mark = referee_.mark();
    Situation<R> next = from;
    const Step step = referee_.play(next, action);
    const bool same_blow = !step.ends_turn && selectivity_.quiescence && depth > 0 && !quiet;
    path_[ply + 1] = action;
    const Value score = visit(next, seat, alpha, beta, same_blow ? depth : depth - 1, ply + 1);
    referee_.rewind(mark);
    return score;
  }

  /// The score of any position for `seat`.
  [[gnu::always_inline]] Value visit(const Situation<R>& situation, Seat seat, Value alpha,
                                     Value beta, int depth, int ply) {
    if (meter_.count()) {
      aborted_ = obeys_node_limit_ ? meter_.budget().spent() : meter_.budget().interrupted();
    }
    if constexpr (FillsBoard<R>) {
      if (is_ending(situation.state, depth))
        return final_margin(situation.state, seat, alpha, beta);
    }
    // After the root's actions a block is always looked for, so that a win is never put off.
    const bool thorough = ply == 1 || !selectivity_.blind_leaves;
    const Outcome end = thorough ? referee_.outcome(situation) : referee_.quick_outcome(situation);
    if (end.over()) return score_of(end, seat, ply);
    // What either side would repeat once, it would repeat again.
    if (CanStall<R> && situation.last_seen >= root_mark_ && situation.last_seen != 0 &&
        selectivity_.early_repetition) {
      return score_of(referee_.stalled(situation.state, Stall::Repetition), seat, ply);
    }
    if (probe_ != nullptr && situation.quiet_turns == 0) {
      if (const auto score = probe_->score(situation.state, seat, ply)) return *score;
    }
    const Seat actor = rules_.actor(situation.state);
    const bool quiesces =
        HasTactics<R> && !HasChance<R> && selectivity_.quiescence && depth > -quiescence_depth;
    if (ply >= max_ply || (depth <= 0 && !quiesces))
      return evaluate(situation.state, hash_of(situation.state), seat);
    if constexpr (HasChance<R>) {
      if (actor == chance_seat) return average(situation, seat, alpha, beta, depth, ply);
    }
    const bool own = actor == seat;
    if (!own) std::tie(alpha, beta) = std::tuple(-beta, -alpha);
    const Value score = depth > 0 ? search(situation, alpha, beta, depth, ply)
                                  : quiesce(situation, alpha, beta, depth, ply);
    return own ? score : -score;
  }

  /// Solving a few squares beyond the horizon costs no more than an evaluation.
  bool is_ending(const State& state, int depth) const {
    if (!margins_) return false;
    const int empties = count(R::ending_of(state).empty());
    return empties <= std::min(depth + 4, LastSquares<typename R::Ending>::most) ||
           rules_.outcome(state).over();
  }

  [[gnu::noinline]] Value final_margin(const State& state, Seat seat, Value alpha, Value beta) {
    if (rules_.actor(state) != seat) return -final_margin(state, opponent(seat), -beta, -alpha);
    const auto ending = R::ending_of(state);
    if (rules_.outcome(state).over()) return ending.margin() * eval::value_per_point;
    LastSquares<typename R::Ending> last_squares;
    const Value score = last_squares.value(ending, alpha, beta, count(ending.empty()));
    meter_.count(last_squares.take_count() / 8);
    return score;
  }

  JEUX_HOT Value search(const Situation<R>& situation, Value alpha, Value beta, int depth,
                        int ply) {
    const std::uint64_t key = key_of(situation);
    table_.prefetch(key, depth);

    // 1. A seat with no action is blocked.
    const Seat seat = rules_.actor(situation.state);
    Actions actions;
    rules_.generate(situation.state, actions);
    if (actions.empty()) return score_of(referee_.blocked(situation.state), seat, ply);

    // 2. A position that stands far outside the window will not come back into it.
    const bool prunes = may_prune(alpha, beta, depth, actions.size());
    const Value standing = prunes ? evaluate(situation.state, key, seat) : 0;
    if (prunes) {
      if (const auto score = futility(situation.state, standing, beta, depth)) return *score;
    }

    // 3. What the table knows, which has had the time to arrive from memory.
    auto known = table_.find(key, depth);
    if (known && selectivity_.trusts(known.depth(), depth)) {
      const Value stored = HasChance<R> ? known.value() : nearer(known.value(), -ply);
      if (known.settles(stored, alpha, beta)) return stored;
    }

    // 4. Nor will one that a much shallower search leaves far outside it.
    if (prunes && pruning_.probes(depth) && std::abs(beta) < max_evaluation) {
      const auto score = probcut(situation, standing, beta, depth, ply);
      if (score || aborted_) return score.value_or(0);
      if (known.action() == Action{}) known = table_.find(key, depth);
    }

    // 5. The table's action, which spares ranking the others if it refutes.
    const Action hint = known.action();
    Node node{alpha, beta, depth, ply};
    if (hint != Action{} && std::ranges::count(actions, hint) != 0) {
      search_action(situation, hint, gain_of(rules_, situation.state, hint) == 0, node);
    }

    // 6. The others, best first.
    if (node.alpha < node.beta) search_the_rest(situation, actions, hint, node);
    if (aborted_) return 0;

    // 7. Remember the result.
    const Bound bound = bound_of(node.best, alpha, beta);
    if (bound == Bound::Lower && gain_of(rules_, situation.state, node.best_action) == 0) {
      history_.reward(seat, node.best_action, path_[ply], depth, ply);
    }
    table_.store(key, node.best_action, HasChance<R> ? node.best : nearer(node.best, ply), depth,
                 bound);
    return node.best;
  }

  bool may_prune(Value alpha, Value beta, int depth, std::size_t choices) const {
    return selectivity_.futility && beta - alpha == 1 && !is_decisive(beta) && choices > 1 &&
           pruning_.trusts_evaluation(depth);
  }

  std::optional<Value> futility(const State& state, Value standing, Value beta, int depth) const {
    const auto margins = pruning_.of_evaluation(eval::phase_of(rules_, state), depth, beta);
    if (standing - margins.above >= beta) return (standing + beta) / 2;
    // No evaluation comes up to a win in a table, and yet an action may lead to one.
    if (standing + margins.below < beta && beta < max_evaluation) return (standing + beta) / 2 - 1;
    return std::nullopt;
  }

  /// Buro's Multi-ProbCut, but only on the side to which the evaluation leans.
  [[gnu::noinline]] std::optional<Value> probcut(const Situation<R>& situation, Value standing,
                                                 Value beta, int depth, int ply) {
    const auto margins = pruning_.of_probe(eval::phase_of(rules_, situation.state), depth);
    const bool high = standing >= beta;
    const Value bound = high ? beta + margins.above : beta - margins.below;
    const Value score =
        search(situation, bound - 1, bound, eval::SearchFit::probe_depth(depth), ply);
    if ((score >= bound) != high) return std::nullopt;
    return high ? beta : beta - 1;
  }

  /// What a quiet action leads to. Leaving few replies makes it cheaper to search, too.
  Value promise_of(State state, Action action) {
    const Seat seat = rules_.actor(state);
    rules_.play(state, action);
    meter_.count();
    if (const Outcome end = rules_.outcome(state); end.over()) return score_of(end, seat, 0);
    const Value value = evaluate(state, hash_of(state), seat);
    if constexpr (FillsBoard<R>) return value - 20 * static_cast<int>(count_actions(rules_, state));
    return value;
  }

  JEUX_HOT void search_the_rest(const Situation<R>& situation, const Actions& actions, Action hint,
                                Node& node) {
    const Seat seat = rules_.actor(situation.state);
    const MoveOrdering ordering(history_, seat, path_[node.ply], node.ply);
    const bool ranks = node.depth >= ranking_depth && pruning_.is_fitted();
    ActionQueue<R> queue;
    for (const Action action : actions) {
      if (action == hint) continue;
      const Value gain = gain_of(rules_, situation.state, action);
      queue.push(action, ranks && gain == 0 ? ordering.priority_by_value(
                                                  action, promise_of(situation.state, action))
                                            : ordering.priority(action, gain));
    }
    Actions failed;
    while (!queue.empty() && !aborted_) {
      const auto [action, priority] = queue.pop();
      search_action(situation, action, MoveOrdering::is_quiet(priority), node);
      if (node.alpha >= node.beta) {
        for (const Action tried : failed) history_.punish(seat, tried, node.depth);
        return;
      }
      failed.push(action);
    }
  }

  /// After the first action, a narrow and perhaps shallower search shows that most are no better.
  [[gnu::always_inline]] void search_action(const Situation<R>& situation, Action action,
                                            bool quiet, Node& node) {
    const bool scouts = !HasChance<R> && node.tried > 0;
    const bool reduces = scouts && quiet && selectivity_.reductions && node.depth >= 2 &&
                         node.best > max_ply - win_score;
    int depth =
        node.depth - (reduces ? reduction(node.depth, node.tried, node.beta - node.alpha > 1) : 0);
    Value beta = scouts ? node.alpha + 1 : node.beta;
    Value score = 0;
    while (true) {
      score = try_action(situation, action, quiet, node.alpha, beta, depth, node.ply);
      if (score <= node.alpha || aborted_) break;
      if (depth < node.depth) {
        depth = node.depth;
      } else if (score < node.beta && beta < node.beta) {
        beta = node.beta;
      } else {
        break;
      }
    }
    ++node.tried;
    node.best = std::max(node.best, score);
    if (score > node.alpha) std::tie(node.alpha, node.best_action) = std::tuple(score, action);
  }

  /// Beyond the horizon, only gainful actions are tried.
  JEUX_HOT Value quiesce(const Situation<R>& situation, Value alpha, Value beta, int depth,
                         int ply) {
    const State& state = situation.state;
    const Seat seat = rules_.actor(state);
    Value best = -infinite_score;
    Actions actions;
    if constexpr (ListsTactics<R>) {
      best = evaluate(state, hash_of(state), seat);
      if (best >= beta) return best;
      rules_.generate_tactical(state, actions);
    } else {
      rules_.generate(state, actions);
      if (actions.empty()) return score_of(referee_.blocked(state), seat, ply);
    }
    ActionQueue<R> queue;
    for (const Action action : actions) {
      if (const Value won = gain_of(rules_, state, action); won > 0) {
        queue.push(action, won);
      } else if (best == -infinite_score) {
        // Only a seat that has a quiet action may leave things as they stand.
        best = evaluate(state, hash_of(state), seat);
        if (best >= beta) return best;
      }
    }
    for (int left = quiescence_width(depth); !queue.empty() && left > 0 && best < beta; --left) {
      best = std::max(best, try_action(situation, queue.pop().action, false, std::max(alpha, best),
                                       beta, depth, ply));
      if (aborted_) return 0;
    }
    return best;
  }

  /// The table keeps a chance node's score as the first seat sees it.
  [[gnu::noinline]] Value average(const Situation<R>& situation, Seat seat, Value alpha, Value beta,
                                  int depth, int ply) {
    if (seat != 0) return -average(situation, 0, -beta, -alpha, depth, ply);
    const std::uint64_t key = key_of(situation);
    const auto known = table_.find(key, depth);
    if (known && selectivity_.trusts(known.depth(), depth) &&
        known.settles(known.value(), alpha, beta)) {
      return known.value();
    }
    const Value score = average_outcomes(situation, {alpha, beta, depth, ply});
    if (!aborted_) table_.store(key, {}, score, depth, bound_of(score, alpha, beta));
    return score;
  }

  Value average_outcomes(const Situation<R>& situation, const Node& node) {
    Actions outcomes;
    rules_.generate(situation.state, outcomes);
    std::int64_t total = 0;
    for (const Action outcome : outcomes) total += rules_.weight(situation.state, outcome);
    Star1 star({node.alpha, node.beta}, total);
    const std::size_t mark = referee_.mark();
    for (const Action outcome : outcomes) {
      const auto [alpha, beta] = star.open(rules_.weight(situation.state, outcome));
      Situation<R> next = situation;
      referee_.play(next, outcome);
      path_[node.ply + 1] = outcome;
      const Value score = visit(next, 0, alpha, beta, node.depth, node.ply + 1);
      referee_.rewind(mark);
      if (aborted_) return 0;
      if (const auto bound = star.close(score)) return *bound;
    }
    return star.mean();
  }

  Value evaluate(const State& state, std::uint64_t key, Seat seat) {
    const Value for_first = evaluations_.get(key, [&] { return evaluate_afresh(state); });
    return seat == 0 ? for_first : -for_first;
  }

  JEUX_HOT Value evaluate_afresh(const State& state) const {
    const Value value = evaluator_.value(state, 0);
    return HasChance<R> ? linear_score(value) : value;
  }

  Value score_of(Outcome end, Seat seat, int ply) const {
    const Value win = HasChance<R> ? win_score : win_score - ply;
    if (end.won_by(seat)) return win;
    return end.winners == 0 && rules_.seats() > 1 ? 0 : -win;
  }

  const R& rules_;
  Referee<R> referee_;
  eval::Evaluator<R> evaluator_;
  Selectivity selectivity_;
  Pruning pruning_;
  TranspositionTable& table_;
  History& history_;
  eval::EvaluationCache& evaluations_;
  const ProbeOf<R>* probe_ = nullptr;
  Meter meter_;
  std::size_t root_mark_;
  bool margins_;
  /// The action that led to each ply.
  std::array<Action, max_ply + 1> path_{};
  bool obeys_node_limit_ = false;
  bool aborted_ = false;
};

}  // namespace jeux::ai::alphabeta

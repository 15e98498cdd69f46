#pragma once

#include "ai/expectimax/turn_planner.hpp"
#include "ai/search_player.hpp"
#include "games/adapter/position_of.hpp"

namespace jeux::ai::expectimax {

/// Plans its whole turn at every level, and the turns that follow as far as its budget goes. A
/// limit of depth counts its own actions, and keeps it within its turn.
template <GameRules R>
class TurnPlayer final : public SearchPlayer {
 public:
  using SearchPlayer::SearchPlayer;

 private:
  static constexpr int most_turns = 8;
  /// About how many times dearer each further turn makes a search.
  static constexpr std::uint64_t growth = 12;
  /// An exact plan seeks out whatever is overrated, so a share of a level's noise goes far enough.
  static constexpr Value noise_share = 3;

  Choice search(const Task& task) override {
    const auto& position = static_cast<const PositionOf<R>&>(task.position);
    const R& rules = position.referee().rules();
    const eval::Evaluator<R> evaluator(rules, network(), task.effort.noise / noise_share,
                                       task.request.seed);
    const bool by_level = !task.request.limits && !options().limits.any();
    const int depth = by_level ? 0 : task.effort.limits.depth;
    const int last_turn = task.effort.limits.depth != 0 ? 1 : most_turns;
    const std::uint64_t nodes = task.effort.limits.nodes;

    TurnPlanner<R> planner(rules, evaluator, task.budget);
    Choice choice;
    for (int turns = 1; turns <= last_turn; ++turns) {
      planner.begin({turns, depth == 0 ? -1 : depth});
      const Choice found = best_of(task, planner);
      if (planner.ran_out()) break;
      choice = found;
      choice.depth = std::max(turns, depth);
      task.report(choice);
      const bool too_dear = nodes != 0 && task.budget.nodes() * growth > nodes;
      if (too_dear || task.budget.spent() || !planner.met_horizon()) break;
    }
    return choice;
  }

  static Choice best_of(const Task& task, TurnPlanner<R>& planner) {
    const auto& position = static_cast<const PositionOf<R>&>(task.position);
    const auto& state = position.situation().state;
    Choice best{.expectation = -1};
    for (const Action action : task.actions) {
      auto next = state;
      position.referee().rules().play(next, action);
      // A win is taken at once, though other actions may be just as sure of it.
      if (position.referee().rules().outcome(next).won_by(position.actor())) {
        return {.action = action, .expectation = 1, .score = eval::value_of(1), .end_in = 1};
      }
      const eval::Expectations outlooks = planner.worth(state, action);
      const float expectation = outlooks[position.actor()];
      if (expectation <= best.expectation) continue;
      best = {.action = action, .expectation = expectation, .score = eval::value_of(expectation)};
      best.outlooks = outlooks;
    }
    return best;
  }
};

}  // namespace jeux::ai::expectimax

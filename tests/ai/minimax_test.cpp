// With its selective parts off, alpha-beta must give exactly the score of plain minimax.

#include <algorithm>

#include "ai/factory/family.hpp"
#include "ai/factory/make_player.hpp"
#include "ai/scores.hpp"
#include "tests/ai/features.hpp"
#include "tests/support/trial.hpp"
#include "tests/support/walk.hpp"

namespace jeux::testing {
namespace {

/// The first seat's score.
Value minimax(Position& position, int depth, int ply) {
  const bool has_chance = position.game().has_chance();
  const Outcome end = position.outcome();
  if (end.over()) {
    const Value win = has_chance ? ai::win_score : ai::win_score - ply;
    if (end.winners == 0) return 0;
    return end.won_by(0) ? win : -win;
  }
  if (depth == 0) {
    const Value value = features_of(position).by_hand[0];
    return has_chance ? ai::linear_score(value) : value;
  }
  const Seat actor = position.actor();
  std::vector<Value> scores;
  std::int64_t sum = 0;
  std::int64_t total = 0;
  for (const Action action : position.actions()) {
    const int weight = actor == chance_seat ? position.weight(action) : 1;
    position.play(action);
    scores.push_back(minimax(position, actor == chance_seat ? depth : depth - 1, ply + 1));
    position.undo();
    sum += std::int64_t{weight} * scores.back();
    total += weight;
  }
  if (actor == chance_seat) return static_cast<Value>(sum / total);
  return actor == 0 ? std::ranges::max(scores) : std::ranges::min(scores);
}

TEST_CASE("search: alpha-beta and expectimax equal plain minimax in every two-seat game") {
  for (const Entry& entry : catalogue()) {
    for (const std::size_t opening : {6, 40}) {
      const auto position = walk(entry.id, opening, opening);
      const Game& game = position->game();
      if (game.seat_count() != 2 || game.has_secrets()) continue;
      const int most = game.has_chance() ? 3 : 5;
      for (int depth = 1; depth <= most; ++depth) {
        const int actions = game.has_chance() ? 2 * depth - 1 : depth;
        if (ai::factory::family_of(game).perft(*position, actions) > 8000) break;
        INFO(entry.id, " at depth ", depth, ": ", position->text());
        const ai::PlayerOptions options{.method = ai::Method::AlphaBeta,
                                        .limits = {.depth = depth},
                                        .weights = "none",
                                        .tables = false,
                                        .selective = false};
        const ai::Choice found = ai::factory::make_player(game, options)
                                     ->choose(*position, {.among = position->actions()});
        ai::Choice expected;
        ai::set_score(expected, minimax(*position, depth, 0) * (position->actor() == 0 ? 1 : -1),
                      game.has_chance());
        CHECK(found.score == expected.score);
        CHECK(found.expectation == expected.expectation);
      }
    }
  }
}

}  // namespace
}  // namespace jeux::testing

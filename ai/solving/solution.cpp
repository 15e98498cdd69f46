#include "ai/solving/solution.hpp"

#include <algorithm>

#include "ai/solving/proof.hpp"
#include "ai/solving/table_player.hpp"
#include "games/core/error.hpp"
#include "games/core/text.hpp"

namespace jeux::ai {
namespace {

/// Among actions that are all as good, one that makes sense to a person: the quicker win, the
/// block that puts a loss off.
Action most_natural(const Position& position, const std::vector<Action>& actions) {
  const auto player = make_player(position.game(), {.limits = tie_break_limits});
  return player->choose(position, {.among = actions}).action;
}

std::optional<Solution> from_table(const Table& table, const Position& position) {
  if (position.actor() == chance_seat) {
    return Solution{*table.look_up(position, position.turn_seat())};
  }
  const std::vector<Appraisal> best = best_of(table.appraise(position, {}));
  if (!std::ranges::all_of(best, [](const Appraisal& each) { return each.worth.is_exact(); })) {
    return std::nullopt;
  }
  // Of the losses, those that hold out longest.
  const Appraisal longest = std::ranges::max(best, {}, &Appraisal::distance);
  std::vector<Action> actions;
  for (const Appraisal& each : best) {
    if (each.worth.least > 0 || each.distance == longest.distance) actions.push_back(each.action);
  }
  return Solution{longest.worth.least, most_natural(position, actions)};
}

std::string why_no_table(const Game& game, const SharedTable* shared, bool covered) {
  const std::string name = game.selection().name();
  if (shared == nullptr) return tr("{} has no table", name);
  if (covered)
    return tr("its value depends on how repetition or the quiet limit would end the game");
  const std::optional<int> pieces = shared->table().most_pieces();
  return pieces ? tr("the table of {} stops at {} pieces in play", name, *pieces)
                : tr("the table of {} holds only what can arise in play", name);
}

}  // namespace

Solution solve(const Position& position, std::chrono::seconds time, const Notify& notify) {
  const Game& game = position.game();
  if (position.outcome().over()) throw Error(tr("the game is over"));
  const std::shared_ptr<SharedTable> shared = SharedTable::of(game);
  const bool covered = shared && shared->table().covers(position);
  const bool searches = !game.has_chance() && game.seat_count() <= 2;
  // A table is not worth building for a search that may never reach it.
  const bool has_table = covered || (searches && shared && shared->is_cached());
  if (has_table) shared->wait(notify);
  if (covered) {
    if (const std::optional<Solution> solution = from_table(shared->table(), position))
      return *solution;
  }
  const std::string why = why_no_table(game, shared.get(), covered);
  if (!searches) throw Error(tr("this position is too large to solve: {}", why));
  if (const auto proved = prove(position, has_table ? &shared->table() : nullptr, time)) {
    const float value = proved->worth.least;
    return {value, value > 0 ? proved->action : most_natural(position, position.actions())};
  }
  throw Error(tr("this position is too large to solve within the limit of {} s (--time): {}",
                 time.count(), why));
}

}  // namespace jeux::ai

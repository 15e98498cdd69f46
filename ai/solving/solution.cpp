#include "ai/solving/solution.hpp"

#include <algorithm>

#include "ai/family.hpp"
#include "ai/solving/proof.hpp"
#include "ai/solving/table_player.hpp"
#include "ai/weights.hpp"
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

Solution by_margin(const Position& position, int empty_squares,
                   std::optional<std::chrono::seconds> time, const Notify& notify) {
  // Beyond this a solution takes hours, so it is only tried by someone who says for how long.
  constexpr int most_empty_squares = 30;
  if (!time && empty_squares > most_empty_squares) {
    throw Error(tr("this position is too large to solve: {}",
                   tr("without --time, the limit is {} empty squares", most_empty_squares)));
  }
  const std::chrono::seconds limit = time.value_or(std::chrono::minutes(5));
  Budget budget({.movetime = limit}, {});
  const auto network = load_network(position.game(), {.notify = notify});
  const auto found = family_of(position.game()).solve_margin(position, network.get(), budget);
  if (!found) {
    throw Error(tr("this position is too large to solve within the limit of {} s (--time): {}",
                   limit.count(), tr("{} squares are empty", empty_squares)));
  }
  return {0.5F + 0.5F * static_cast<float>(std::clamp(found->margin, -1, 1)), found->action,
          found->margin};
}

}  // namespace

Solution solve(const Position& position, std::optional<std::chrono::seconds> time,
               const Notify& notify) {
  const Game& game = position.game();
  if (position.outcome().over()) throw Error(tr("the game is over"));
  if (const auto empty = family_of(game).empty_squares(position))
    return by_margin(position, *empty, time, notify);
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
  const std::chrono::seconds limit = time.value_or(std::chrono::seconds(10));
  if (const auto proved = prove(position, has_table ? &shared->table() : nullptr, limit)) {
    const float value = proved->worth.least;
    return {value, value > 0 ? proved->action : most_natural(position, position.actions())};
  }
  throw Error(tr("this position is too large to solve within the limit of {} s (--time): {}",
                 limit.count(), why));
}

}  // namespace jeux::ai

#include "ai/proof/solution.hpp"

#include <algorithm>

#include "ai/factory/family.hpp"
#include "ai/factory/load_network.hpp"
#include "ai/factory/make_player.hpp"
#include "ai/proof/proof.hpp"
#include "ai/tablebase/tablebase_player.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux::ai::proof {
namespace {

/// Among actions that are all as good, one that makes sense to a person: the quicker win, the
/// block that puts a loss off.
Action most_natural(const Position& position, const std::vector<Action>& actions) {
  const auto player =
      factory::make_player(position.game(), {.limits = tablebase::tie_break_limits});
  return player->choose(position, {.among = actions}).action;
}

std::optional<Solution> from_table(const tablebase::Tablebase& tablebase,
                                   const Position& position) {
  if (position.actor() == chance_seat) {
    return Solution{*tablebase.look_up(position, position.turn_seat())};
  }
  const std::vector<tablebase::Appraisal> best =
      tablebase::best_of(tablebase.appraise(position, {}));
  if (!std::ranges::all_of(
          best, [](const tablebase::Appraisal& each) { return each.worth.is_exact(); })) {
    return std::nullopt;
  }
  // Of the losses, those that hold out longest.
  const tablebase::Appraisal longest = std::ranges::max(best, {}, &tablebase::Appraisal::distance);
  std::vector<Action> actions;
  for (const tablebase::Appraisal& each : best) {
    if (each.worth.least > 0 || each.distance == longest.distance) actions.push_back(each.action);
  }
  return Solution{longest.worth.least, most_natural(position, actions)};
}

std::string why_no_table(const Game& game, const tablebase::SharedTablebase* shared, bool covered) {
  const std::string name = game.selection().name();
  if (shared == nullptr) return tr("{} has no table", name);
  if (covered)
    return tr("its value depends on how repetition or the quiet limit would end the game");
  const std::optional<int> pieces = shared->tablebase().most_pieces();
  return pieces ? tr("the table of {} stops at {} pieces in play", name, *pieces)
                : tr("the table of {} holds only what can arise in play", name);
}

Solution by_margin(const Position& position, int empty_squares,
                   std::optional<std::chrono::seconds> time, const tablebase::Notify& notify) {
  // Beyond this a solution takes hours, so it is only tried by someone who says for how long.
  constexpr int most_empty_squares = 30;
  if (!time && empty_squares > most_empty_squares) {
    throw Error(tr("this position is too large to solve: {}",
                   tr("without --time, the limit is {} empty squares", most_empty_squares)));
  }
  const std::chrono::seconds limit = time.value_or(std::chrono::minutes(5));
  Budget budget({.movetime = limit}, {});
  const auto network = factory::load_network(position.game(), {.notify = notify});
  const auto found =
      factory::family_of(position.game()).solve_margin(position, network.get(), budget);
  if (!found) {
    throw Error(tr("this position is too large to solve within the limit of {} s (--time): {}",
                   limit.count(), tr("{} squares are empty", empty_squares)));
  }
  return {0.5F + 0.5F * static_cast<float>(std::clamp(found->margin, -1, 1)), found->action,
          found->margin};
}

}  // namespace

Solution solve(const Position& position, std::optional<std::chrono::seconds> time,
               const tablebase::Notify& notify) {
  const Game& game = position.game();
  if (position.outcome().over()) throw Error(tr("the game is over"));
  if (const auto empty = factory::family_of(game).empty_squares(position))
    return by_margin(position, *empty, time, notify);
  const std::shared_ptr<tablebase::SharedTablebase> shared = tablebase::SharedTablebase::of(game);
  const bool covered = shared && shared->tablebase().covers(position);
  const bool searches = !game.has_chance() && game.seat_count() <= 2;
  // A table is not worth building for a search that may never reach it.
  const bool has_table = covered || (searches && shared && shared->is_cached());
  if (has_table) shared->wait(notify);
  if (covered) {
    if (const std::optional<Solution> solution = from_table(shared->tablebase(), position))
      return *solution;
  }
  const std::string why = why_no_table(game, shared.get(), covered);
  if (!searches) throw Error(tr("this position is too large to solve: {}", why));
  const std::chrono::seconds limit = time.value_or(std::chrono::seconds(10));
  if (const auto proved = prove(position, has_table ? &shared->tablebase() : nullptr, limit)) {
    const float value = proved->worth.least;
    return {value, value > 0 ? proved->action : most_natural(position, position.actions())};
  }
  throw Error(tr("this position is too large to solve within the limit of {} s (--time): {}",
                 limit.count(), why));
}

}  // namespace jeux::ai::proof

#include "src/server/tables/mirror.hpp"

#include <utility>

#include "base/error.hpp"
#include "games/catalogue.hpp"

namespace jeux::server::tables {
namespace {

[[noreturn]] void reject_view() {
  throw Error(tr("what the table has sent does not fit the game"));
}

}  // namespace

Mirror::Mirror(View first) : view_{first.game, first.origin} {
  const std::shared_ptr<const Game> game = make_game(first.game);
  position_ = game->start_at(first.origin);
  first.changed = true;
  take(std::move(first));
}

void Mirror::take(View view) {
  const int seats = position_->game().seat_count();
  if (view.game != view_.game || view.origin != view_.origin || view.kept > history_.size() ||
      std::ssize(view.players) != seats || (view.seat != no_seat && view.seat >= seats)) {
    reject_view();
  }
  view.holders.resize(seats);
  view.ratings.resize(seats);
  const std::size_t shown = position_->history().size();
  history_.resize(view.kept);
  for (std::string& token : std::exchange(view.actions, {})) history_.push_back(std::move(token));
  position_->rewind(view.kept);
  while (behind() && (view.changed || position_->history().size() < shown)) step();
  view_ = std::move(view);
}

void Mirror::step() {
  const std::optional<Action> action = position_->find(history_[position_->history().size()]);
  if (!action) reject_view();
  position_->play(*action);
}

}  // namespace jeux::server::tables

#include "src/session/turn_list.hpp"

#include <algorithm>
#include <cassert>

#include "games/notation/wording.hpp"

namespace jeux::session {

TurnList::TurnList(const Position& position, Seat viewer)
    : game_(position.game().shared_from_this()), viewer_(viewer) {
  extend(position);
}

void TurnList::extend(const Position& position) {
  const std::vector<Played>& history = position.history();
  assert(history.size() >= seen_.size());
  const std::size_t fresh = history.size() - seen_.size();
  // The end of an exchange of cards tells the viewer what they were given earlier in it.
  const std::unique_ptr<Position> recent = position.recent(fresh + max_seats);
  const std::vector<Action> known = recent->history_seen_by(viewer_);
  // A throw names its seat only in the position before it.
  std::vector<Seat> turn_seats(fresh);
  for (std::size_t index = fresh; index-- > 0;) {
    recent->undo();
    turn_seats[index] = recent->turn_seat();
  }
  for (const Seat seat : turn_seats) add(history[seen_.size()], seat);
  auto played = seen_.end() - std::ssize(known);
  for (const Action action : known) (played++)->action = action;
}

std::size_t TurnList::begun_by(std::size_t length) const {
  return std::ranges::lower_bound(turns_, length, {}, &Turn::begin) - turns_.begin();
}

Words TurnList::tokens(const Turn& turn, std::size_t most, const Sign& sign) const {
  Words tokens;
  for (std::size_t index = turn.end; index-- > turn.begin && tokens.size() < most;) {
    if (is_dealt(index)) continue;
    tokens.push_back(shown_token(*game_, seen_[index].action) + (sign ? sign(index) : ""));
  }
  std::ranges::reverse(tokens);
  return tokens;
}

bool TurnList::is_dealt(std::size_t index) const {
  return seen_[index].actor == chance_seat && game_->has_secrets();
}

void TurnList::add(const Played& played, Seat turn_seat) {
  const std::size_t index = seen_.size();
  seen_.push_back(played);
  if (is_dealt(index)) return;
  const bool thrown = played.actor == chance_seat;
  if (!open_ || (!thrown && chosen_ && turns_.back().seat != played.actor)) {
    turns_.push_back({turn_seat, index, index});
    chosen_ = false;
  }
  if (!chosen_) turns_.back().seat = thrown ? turn_seat : played.actor;
  turns_.back().end = index + 1;
  chosen_ = chosen_ || !thrown;
  open_ = !played.ends_turn;
}

}  // namespace jeux::session

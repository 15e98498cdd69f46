// The flow of the game, its time and its end.

#include "src/server/tables/table_host.hpp"

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "src/session/search_options.hpp"

namespace jeux::server::tables {

TableHost::TableHost(TableState state, TableFile file, storage::PlayOptions limits,
                     std::string name, const controller::TimeSource& time)
    : state_(std::move(state)),
      file_(std::move(file)),
      limits_(std::move(limits)),
      name_(std::move(name)),
      time_(&time),
      attendance_(directory().limits, time),
      talk_(directory().limits.lines_a_minute, time) {
  state_.saved.controller.set_time_source(time);
  state_.saved.level = std::min(state_.saved.level, limits_.level_cap);
  opponent_.configure(session::player_options(limits_, state_.saved.level));
  queue_if_ended();
}

void TableHost::set_present(controller::Seats present) {
  attendance_.set_present(present);
  owed_ &= ~present;
}

void TableHost::play(const Member& member, std::size_t after, const Words& tokens) {
  state_.saved.controller.require_under_way();
  const Seat seat = seat_of_player(member);
  if (tokens.empty()) throw Error(tr_all("the message holds no move"));
  std::unique_ptr<Position> reached = position().clone();
  for (const std::string& token : tokens) {
    if (reached->actor() != seat || !state_.saved.people[seat]) {
      throw Error(tr_all("it is not your turn"));
    }
    if (after != position().history().size())
      throw Error(tr_all("the game has moved on meanwhile"));
    const std::optional<Action> action = reached->find(token);
    // A position also takes the tokens that stand for hidden cards.
    if (!action || std::ranges::count(reached->actions(), *action) == 0) {
      throw Error(tr_all("'{}' is not one of your moves", printable(token)));
    }
    reached->play(*action);
  }
  for (const Played& played : std::span(reached->history()).subspan(after))
    state_.saved.controller.play(played.action);
  proposal_.reset();
  // An offer goes with its author's own move, and any other declines it.
  if (!state_.conduct.draw[seat]) state_.conduct.draw.reset();
  moved_on();
}

bool TableHost::advance() {
  wakeup_.drain();
  const std::size_t before = position().history().size();
  while (opponent_.play(state_.saved)) {
  }
  if (position().history().size() == before) return false;
  // Its end uncovers the cards, which no undo could cover again.
  if (over() && game().has_secrets()) proposal_.reset();
  moved_on();
  return true;
}

std::optional<Effect> TableHost::keep_time() {
  const Seat late = state_.saved.controller.clocks().running();
  if (session::flag_person(state_.saved)) {
    proposal_.reset();
    moved_on();
    return Effect{controller::seat_sentence(game(), late, msgid("{}: runs out of time.")), true};
  }
  const bool switched = attendance_.govern_clocks(state_);
  if (switched && !attendance_.clocks_run()) keep();
  const controller::Seats overdue = attendance_.overdue(state_);
  if (std::exchange(overdue_, overdue) == overdue && !switched) return std::nullopt;
  return Effect{};
}

std::optional<controller::Duration> TableHost::time_to_wait() const {
  const std::optional<controller::Duration> wait = attendance_.next_change(state_);
  if (unfiled_.empty()) return wait;
  return std::min(wait.value_or(controller::Duration::max()), next_filing_ - time_->now());
}

bool TableHost::file_games() {
  using namespace std::chrono_literals;
  if (unfiled_.empty() || time_->now() < next_filing_) return false;
  // The end is in the table's file first, from which a crash at any later moment files it again.
  if (failure_to_keep_) keep();
  settle();
  failure_to_file_.clear();
  while (!unfiled_.empty() && !failure_to_file_) {
    Filing& filing = unfiled_.front();
    try {
      filing.carry_out(directory());
    } catch (const std::system_error& error) {
      failure_to_file_ = error.code();
      next_filing_ = time_->now() + 5s;
    }
    if (filing.id() == state_.saved.id) receipt_ = filing.receipt();
    if (!failure_to_file_) unfiled_.pop_front();
  }
  if (!receipt_) return true;
  for (const club::RatingChange& change : receipt_->changes)
    state_.ratings[change.seat] = change.after.text();
  return true;
}

void TableHost::update_listing() {
  const Seat actor = state_.saved.controller.actor();
  // Whoever is at the table needs no list to learn that it is their turn.
  const bool awaited = actor == no_seat || (actor < max_seats && attendance_.away(state_)[actor]);
  std::string listed = fmt::format("{} {} {}", state_.saved.id, state_.saved.people.to_ulong(),
                                   awaited ? actor : chance_seat);
  for (const Person& person : state_.policy.holders) listed += " " + person.id + person.name;
  if (std::exchange(listed_, listed) == listed) return;
  settle();
  directory().announce(name_);
}

bool TableHost::is_busy() const {
  const bool in_file =
      unfiled_.size() == 1 && unfiled_.front().id() == state_.saved.id && !failure_to_keep_;
  return (attendance_.clocks_run() && !over()) || (!unfiled_.empty() && !in_file);
}

void TableHost::close() {
  file_games();
  if (!unfiled_.empty()) return;
  file_.remove();
  directory().announce(name_);
}

void TableHost::moved_on() {
  state_.conduct.since = std::time(nullptr);
  if (over()) state_.saved.helped = state_.aided().any();
  keep();
  queue_if_ended();
}

void TableHost::queue_if_ended() {
  if (!over() || std::exchange(ended_id_, state_.saved.id) == state_.saved.id) return;
  unfiled_.emplace_back(state_);
  for (Seat seat = 0; seat < max_seats; ++seat) {
    owed_[seat] =
        !holder(seat).id.empty() && !holder(seat).is_local() && !attendance_.present()[seat];
  }
}

void TableHost::keep() {
  try {
    file_.write(state_);
    failure_to_keep_.clear();
  } catch (const std::system_error& error) {
    failure_to_keep_ = error.code();
  }
}

void TableHost::settle() {
  try {
    file_.settle();
  } catch (const std::system_error& error) {
    failure_to_keep_ = error.code();
  }
}

}  // namespace jeux::server::tables

// The flow of a game. What commands do to it is in session_orders.cpp.

#include "src/session/session.hpp"

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/api/dice.hpp"
#include "src/session/move_input.hpp"
#include "src/session/search_options.hpp"

namespace jeux::session {

Session::Session(storage::SavedGame saved, storage::PlayOptions options,
                 storage::Autosaver autosaver)
    : saved_(std::move(saved)), options_(std::move(options)), autosaver_(std::move(autosaver)) {
  configure_searches();
  autosaver_.keep(saved_);
}

GameStatus Session::status() const {
  GameStatus status{.own = saved_.people,
                    .viewer = viewer(),
                    .awaited = awaited(),
                    .outcome = saved_.outcome(),
                    .warning = autosaver_.warning()};
  std::string person = saved_.people.count() == 1 ? autosaver_.user() : tr("person");
  if (person.empty()) person = tr("you");
  for (int seat = 0; seat < game().seat_count(); ++seat) {
    status.players.push_back(is_person(seat) ? person : tr("level {}", saved_.level));
  }
  return status;
}

void Session::submit(std::string_view move) {
  require_turn();
  const std::vector<Action> actions = read_move(position(), move);
  submitted_.assign(actions.begin(), actions.end());
  undone_.clear();
  adviser_.cancel();
}

std::optional<Event> Session::next() {
  wakeup_.drain();
  if (std::optional<Event> event = take_event()) return event;
  if (const std::optional<ai::Choice> advice = adviser_.take()) {
    return hint_event(game(), advice->action);
  }
  const std::optional<Action> action = due_action();
  if (!action) return std::nullopt;
  saved_.position->play(*action);
  autosaver_.keep(saved_);
  return Event{Event::Kind::Played};
}

void Session::tell(Event event) {
  const std::scoped_lock lock(events_mutex_);
  events_.push_back(std::move(event));
  wakeup_.wake();
}

bool Session::awaited() const {
  if (saved_.outcome().over() || !submitted_.empty()) return false;
  return position().actor() == chance_seat ? saved_.manual_dice : is_person(position().actor());
}

void Session::require_turn() const {
  if (saved_.outcome().over()) throw Error(tr("the game is over"));
  if (!awaited()) throw Error(tr("it is not your turn"));
}

Seat Session::viewer() const {
  if (saved_.people.count() == 1) return controller::first_seat(saved_.people);
  // People who share a keyboard see their secrets only while they act.
  return is_person(position().actor()) ? position().actor() : no_seat;
}

std::optional<Event> Session::take_event() {
  const std::scoped_lock lock(events_mutex_);
  if (events_.empty()) return std::nullopt;
  Event event = std::move(events_.front());
  events_.pop_front();
  return event;
}

std::optional<Action> Session::due_action() {
  if (!submitted_.empty()) {
    const Action action = submitted_.front();
    submitted_.pop_front();
    return action;
  }
  if (saved_.outcome().over() || awaited()) return std::nullopt;
  if (position().actor() == chance_seat) return throw_dice(position(), saved_.seed);
  if (!opponent_.busy()) opponent_.start(position(), saved_.seed);
  const std::optional<ai::Choice> choice = opponent_.take();
  if (!choice) return std::nullopt;
  undone_.clear();
  return choice->action;
}

void Session::configure_searches() {
  ai::PlayerOptions player = player_options(options_, saved_.level);
  player.notify = [this](const std::string& line) { tell({Event::Kind::Note, line}); };
  opponent_.configure(std::move(player));
  adviser_.configure(player_options(options_, hint_level));
}

void Session::changed(std::string text) {
  opponent_.cancel();
  adviser_.cancel();
  submitted_.clear();
  autosaver_.keep(saved_);
  tell({Event::Kind::Changed, std::move(text)});
}

}  // namespace jeux::session

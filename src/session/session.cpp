// The flow of a game. What commands do to it is in session_orders.cpp.

#include "src/session/session.hpp"

#include "games/core/dice.hpp"
#include "games/core/error.hpp"
#include "games/core/text.hpp"
#include "src/session/move_input.hpp"
#include "src/session/search_options.hpp"

namespace jeux {

Session::Session(Sitting sitting, PlayOptions options, Keeper keeper)
    : sitting_(std::move(sitting)), options_(std::move(options)), keeper_(std::move(keeper)) {
  configure_thinkers();
  keeper_.keep(sitting_);
}

TableStatus Session::status() const {
  TableStatus status{.own = sitting_.people,
                     .viewer = viewer(),
                     .awaited = awaited(),
                     .outcome = sitting_.outcome(),
                     .warning = keeper_.warning()};
  std::string person = sitting_.people.count() == 1 ? keeper_.user() : tr("person");
  if (person.empty()) person = tr("you");
  for (int seat = 0; seat < game().seat_count(); ++seat) {
    status.players.push_back(is_person(seat) ? person : tr("level {}", sitting_.level));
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
  bell_.silence();
  if (std::optional<Event> event = take_event()) return event;
  if (const std::optional<ai::Choice> advice = adviser_.take()) {
    return hint_event(game(), advice->action);
  }
  const std::optional<Action> action = due_action();
  if (!action) return std::nullopt;
  sitting_.position->play(*action);
  keeper_.keep(sitting_);
  return Event{Event::Kind::Played};
}

void Session::tell(Event event) {
  const std::scoped_lock lock(events_mutex_);
  events_.push_back(std::move(event));
  bell_.ring();
}

bool Session::awaited() const {
  if (sitting_.outcome().over() || !submitted_.empty()) return false;
  return position().actor() == chance_seat ? sitting_.manual_dice : is_person(position().actor());
}

void Session::require_turn() const {
  if (sitting_.outcome().over()) throw Error(tr("the game is over"));
  if (!awaited()) throw Error(tr("it is not your turn"));
}

Seat Session::viewer() const {
  if (sitting_.people.count() == 1) return first_seat(sitting_.people);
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
  if (sitting_.outcome().over() || awaited()) return std::nullopt;
  if (position().actor() == chance_seat) return throw_dice(position(), sitting_.seed);
  if (!opponent_.busy()) opponent_.start(position(), sitting_.seed);
  const std::optional<ai::Choice> choice = opponent_.take();
  if (!choice) return std::nullopt;
  undone_.clear();
  return choice->action;
}

void Session::configure_thinkers() {
  ai::PlayerOptions player = player_options(options_, sitting_.level);
  player.notify = [this](const std::string& line) { tell({Event::Kind::Note, line}); };
  opponent_.configure(std::move(player));
  adviser_.configure(player_options(options_, hint_level));
}

void Session::changed(std::string text) {
  opponent_.cancel();
  adviser_.cancel();
  submitted_.clear();
  keeper_.keep(sitting_);
  tell({Event::Kind::Changed, std::move(text)});
}

}  // namespace jeux

// What commands do to a Session.

#include <algorithm>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/session/session.hpp"

namespace jeux::session {

void Session::execute(const Command& command) {
  const bool asks = command.argument.empty();
  switch (command.verb) {
    case Verb::Hint:
      require_turn();
      if (position().actor() == chance_seat) throw Error(tr("throw first"));
      return adviser_.start(position(), saved_.seed);
    case Verb::Undo: return undo();
    case Verb::Redo: return redo();
    case Verb::Resign: return resign();
    case Verb::Level: return set_level(command.argument);
    case Verb::Ai:
    case Verb::Side: {
      if (asks)
        return tell({Event::Kind::Note, controller::seating_sentence(game(), saved_.people)});
      const controller::Seats named = controller::read_seats(game(), command.argument);
      return seat_people(command.verb == Verb::Ai ? controller::all_seats(game()) & ~named : named);
    }
    case Verb::Swap: {
      const controller::Seats swapped = controller::rotated(game(), saved_.people);
      return saved_.outcome().over() ? start_again(swapped) : seat_people(swapped);
    }
    case Verb::New: return start_again(saved_.people);
    case Verb::Save:
      if (!asks) autosaver_.copy_to(command.argument, saved_);
      return tell({Event::Kind::Note, autosaver_.whereabouts()});
    default: throw std::logic_error("a front end must answer this command itself");
  }
}

std::optional<std::size_t> Session::undo_point() const {
  const std::vector<Played>& history = position().history();
  // A throw that was typed may have been mistyped.
  if (saved_.manual_dice && !history.empty() && history.back().actor == chance_seat) {
    return history.size() - 1;
  }
  return storage::last_turn_start(position(), saved_.people);
}

void Session::undo() {
  if (saved_.conceded_to) {
    saved_.conceded_to.reset();
    return changed(tr("The resignation is taken back."));
  }
  const std::optional<std::size_t> point = undo_point();
  if (!point) throw Error(tr("there is nothing to undo"));
  std::vector<Action>& actions = undone_.emplace_back();
  while (position().history().size() > *point) {
    actions.insert(actions.begin(), position().history().back().action);
    saved_.position->undo();
  }
  saved_.comments.erase(saved_.comments.upper_bound(*point), saved_.comments.end());
  changed(tr("The turn is taken back."));
}

void Session::redo() {
  if (undone_.empty() || saved_.conceded_to) throw Error(tr("there is nothing to redo"));
  for (const Action action : undone_.back()) saved_.position->play(action);
  undone_.pop_back();
  changed(tr("The turn is played again."));
}

void Session::resign() {
  if (saved_.outcome().over()) throw Error(tr("the game is over"));
  const Seat turn = position().turn_seat();
  const Seat loser = is_person(turn) ? turn : controller::first_seat(saved_.people);
  if (loser == no_seat) throw Error(tr("no person has a seat to resign"));
  saved_.concede(loser);
  changed(tr("{}: resigns.", game().seat_name(loser)));
}

void Session::set_level(std::string_view text) {
  if (!text.empty()) {
    const int level = storage::read_level(text);
    storage::require_level(options_, level);
    saved_.set_level(level);
    configure_searches();
    autosaver_.keep(saved_);
  }
  tell({Event::Kind::Note, tr("The computer plays at level {} ({}).", saved_.level,
                              storage::level_name(saved_.level))});
}

void Session::seat_people(controller::Seats people) {
  if (people != saved_.people && position().history().size() > 1) saved_.counts = false;
  saved_.people = people;
  changed(controller::seating_sentence(game(), people));
}

void Session::start_again(controller::Seats people) {
  autosaver_.move_on(saved_);
  saved_ = storage::rematch_of(saved_);
  saved_.people = people;
  undone_.clear();
  configure_searches();
  changed(tr("A new game.") + " " + controller::seating_sentence(game(), people));
}

}  // namespace jeux::session

// What commands do to a Session.

#include <algorithm>

#include "games/core/error.hpp"
#include "games/core/text.hpp"
#include "src/session/session.hpp"

namespace jeux {

void Session::obey(const Order& order) {
  const bool asks = order.argument.empty();
  switch (order.verb) {
    case Verb::Hint:
      require_turn();
      if (position().actor() == chance_seat) throw Error(tr("throw first"));
      return adviser_.start(position(), sitting_.seed);
    case Verb::Undo: return undo();
    case Verb::Redo: return redo();
    case Verb::Resign: return resign();
    case Verb::Level: return set_level(order.argument);
    case Verb::Ai:
    case Verb::Side: {
      if (asks) return tell({Event::Kind::Note, seating_sentence(game(), sitting_.people)});
      const Seats named = read_seats(game(), order.argument);
      return seat_people(order.verb == Verb::Ai ? all_seats(game()) & ~named : named);
    }
    case Verb::Swap: {
      const Seats swapped = rotated(game(), sitting_.people);
      return sitting_.outcome().over() ? start_again(swapped) : seat_people(swapped);
    }
    case Verb::New: return start_again(sitting_.people);
    case Verb::Save:
      if (!asks) keeper_.copy_to(order.argument, sitting_);
      return tell({Event::Kind::Note, keeper_.whereabouts()});
    default: throw std::logic_error("a front end must answer this command itself");
  }
}

std::optional<std::size_t> Session::undo_point() const {
  const std::vector<Played>& history = position().history();
  // A throw that was typed may have been mistyped.
  if (sitting_.manual_dice && !history.empty() && history.back().actor == chance_seat) {
    return history.size() - 1;
  }
  return last_turn_start(position(), sitting_.people);
}

void Session::undo() {
  if (sitting_.conceded_to) {
    sitting_.conceded_to.reset();
    return changed(tr("The resignation is taken back."));
  }
  const std::optional<std::size_t> point = undo_point();
  if (!point) throw Error(tr("there is nothing to undo"));
  std::vector<Action>& actions = undone_.emplace_back();
  while (position().history().size() > *point) {
    actions.insert(actions.begin(), position().history().back().action);
    sitting_.position->undo();
  }
  sitting_.comments.erase(sitting_.comments.upper_bound(*point), sitting_.comments.end());
  changed(tr("The turn is taken back."));
}

void Session::redo() {
  if (undone_.empty() || sitting_.conceded_to) throw Error(tr("there is nothing to redo"));
  for (const Action action : undone_.back()) sitting_.position->play(action);
  undone_.pop_back();
  changed(tr("The turn is played again."));
}

void Session::resign() {
  if (sitting_.outcome().over()) throw Error(tr("the game is over"));
  const Seat turn = position().turn_seat();
  const Seat loser = is_person(turn) ? turn : first_seat(sitting_.people);
  if (loser == no_seat) throw Error(tr("no person has a seat to resign"));
  sitting_.concede(loser);
  changed(tr("{}: resigns.", game().seat_name(loser)));
}

void Session::set_level(std::string_view text) {
  if (!text.empty()) {
    const int level = read_level(text);
    require_level(options_, level);
    sitting_.set_level(level);
    configure_thinkers();
    keeper_.keep(sitting_);
  }
  tell({Event::Kind::Note,
        tr("The computer plays at level {} ({}).", sitting_.level, level_name(sitting_.level))});
}

void Session::seat_people(Seats people) {
  if (people != sitting_.people && position().history().size() > 1) sitting_.counts = false;
  sitting_.people = people;
  changed(seating_sentence(game(), people));
}

void Session::start_again(Seats people) {
  keeper_.move_on(sitting_);
  sitting_ = rematch_of(sitting_);
  sitting_.people = people;
  undone_.clear();
  configure_thinkers();
  changed(tr("A new game.") + " " + seating_sentence(game(), people));
}

}  // namespace jeux

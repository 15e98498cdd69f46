// What commands do at a table.

#include <algorithm>

#include "games/core/dice.hpp"
#include "games/core/error.hpp"
#include "src/session/search_options.hpp"
#include "src/table/party.hpp"

namespace jeux::table {
namespace {

Seat seat_of_player(const Member& member) {
  if (member.seat == no_seat) throw Error(tr("you are only watching"));
  return member.seat;
}

}  // namespace

Effect Party::obey(Member& member, const Order& order) {
  Effect effect = carry_out(member, order);
  if (effect.changed) {
    opponent_.cancel();
    proposal_.reset();
    keep();
  }
  return effect;
}

Effect Party::carry_out(Member& member, const Order& order) {
  const bool asks = order.argument.empty();
  if (asks && (order.verb == Verb::Ai || order.verb == Verb::Side)) {
    return {.note = [text = way_in(member)] { return text; }, .aside = true};
  }
  switch (order.verb) {
    case Verb::Hint: return tell_of_hint(seat_of_player(member));
    case Verb::Undo:
    case Verb::New:
    case Verb::Swap: return propose(seat_of_player(member), order.verb);
    case Verb::Resign: return resign(seat_of_player(member));
    case Verb::Level: return set_level(member, order.argument);
    case Verb::Ai: return seat_computer(member, order.argument);
    case Verb::Side: return sit_down(member, order.argument);
    default: throw Error(tr("a shared table does not take this command"));
  }
}

Effect Party::propose(Seat seat, Verb verb) {
  if (!proposal_ || proposal_->verb != verb) {
    Proposal proposal{verb, seat};
    if (verb == Verb::Undo) {
      if (state_.sitting.conceded_to || (over() && game().has_secrets())) {
        throw Error(tr("the game is over"));
      }
      const std::optional<std::size_t> point = last_turn_start(position(), Seats().set(seat));
      if (!point) throw Error(tr("there is nothing to undo"));
      proposal.point = *point;
    }
    proposal_ = proposal;
  } else if (proposal_->agreed[seat]) {
    throw Error(tr("the others have not agreed yet"));
  }
  proposal_->agreed.set(seat);
  if ((voters() & ~proposal_->agreed).any()) return {};
  if (verb != Verb::Undo) return start_again(verb == Verb::Swap);
  state_.sitting.position->rewind(proposal_->point);
  return {.note = [] { return tr("The turn is taken back."); }, .changed = true};
}

Effect Party::start_again(bool rotate) {
  file_.shelve(state_);
  Sitting& sitting = state_.sitting;
  sitting = rematch_of(sitting);
  // The last game's cards, which all have seen, must say nothing of the next.
  if (!state_.charter.seeded) sitting.seed = fresh_seed();
  if (rotate) {
    sitting.people = rotated(game(), sitting.people);
    Person* const first = state_.charter.holders.data();
    std::rotate(first, first + game().seat_count() - 1, first + game().seat_count());
  }
  hinted_after_.reset();
  opponent_.configure(player_options(limits_, sitting.level));
  return {.note = [] { return tr("A new game."); }, .changed = true, .rotated = rotate};
}

/// The terminal finds the hint itself, from what it knows. The others are only told.
Effect Party::tell_of_hint(Seat seat) {
  if (over() || position().actor() != seat) throw Error(tr("it is not your turn"));
  const std::size_t now = position().history().size();
  if (std::exchange(hinted_after_, now) == now) return {.aside = true};
  return {.note = [this, seat] { return tr("{}: asks for a hint.", game().seat_name(seat)); }};
}

Effect Party::resign(Seat seat) {
  if (over()) throw Error(tr("the game is over"));
  state_.sitting.concede(seat);
  return {.note = [this, seat] { return tr("{}: resigns.", game().seat_name(seat)); },
          .changed = true};
}

Effect Party::set_level(const Member& member, std::string_view text) {
  if (!text.empty()) {
    if (member.person.id != state_.charter.opener.id) {
      throw Error(tr("only {}, who opened the table, may do that", state_.charter.opener.name));
    }
    const int level = read_level(text);
    require_level(limits_, level);
    state_.sitting.level = level;
    opponent_.configure(player_options(limits_, level));
    keep();
  }
  return {.note =
              [level = state_.sitting.level] {
                return tr("The computer plays at level {} ({}).", level, level_name(level));
              },
          .aside = text.empty()};
}

/// "all" stands for the seats that nobody holds. A player may also lend the computer their own.
Effect Party::seat_computer(const Member& member, std::string_view text) {
  const bool opener = member.person.id == state_.charter.opener.id;
  Seats own;
  if (member.seat != no_seat || !opener) own.set(seat_of_player(member));
  const Seats unheld = all_seats(game()) & state_.charter.seats_of({});
  Seats named = read_seats(game(), text);
  if (named == all_seats(game()) && game().seat_count() > 1) named = unheld;
  Seats& people = state_.sitting.people;
  if (const Seats taken = named & people & ~unheld & ~own; taken.any()) {
    require_free(first_seat(taken));
  }
  // Only its opener frees a seat of the computer's, whose cards the next to come would see.
  people = (people | own | (opener ? unheld : Seats())) & ~named;
  return {.note = [this] { return seating_sentence(game(), state_.sitting.people); },
          .changed = true};
}

Effect Party::sit_down(Member& member, std::string_view text) {
  const Seat seat = game().find_seat(text);
  if (seat != member.seat) {
    require_free(seat);
    const Seats held = state_.charter.seats_of(member.person);
    const bool anyone = state_.charter.one_account() && !member.person.has_key();
    // A player may change seats where that shows no second hand.
    const bool barred = member.seat == no_seat ? held.any() && !anyone : game().has_secrets();
    if (barred) throw Error(tr("you already have the seat {}", game().seat_name(first_seat(held))));
    if (member.seat != no_seat) state_.charter.holders[member.seat] = {};
    state_.charter.holders[seat] = member.person;
    member.seat = seat;
  }
  state_.sitting.people.set(seat);
  return {.note = [this,
                   seat] { return tr("{} plays {}.", holder(seat).name, game().seat_name(seat)); },
          .changed = true};
}

std::string Party::describe_proposal(Seat reader) const {
  const std::string author = game().seat_name(proposal_->author);
  std::string wish = tr("{} asks to undo a turn.", author);
  if (proposal_->verb == Verb::New) wish = tr("{} asks for a new game.", author);
  if (proposal_->verb == Verb::Swap)
    wish = tr("{} asks for a new game, with sides swapped.", author);
  const Seats awaited = voters() & ~proposal_->agreed;
  if (reader != no_seat && awaited[reader]) {
    return wish + " " +
           tr("The command '{}' agrees; a move declines.", verb_name(proposal_->verb, language()));
  }
  return wish + " " + tr("Yet to agree: {}.", join(seat_names(game(), awaited), ", "));
}

}  // namespace jeux::table

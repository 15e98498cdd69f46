// What commands do at a table.

#include <algorithm>

#include "base/error.hpp"
#include "base/random.hpp"
#include "src/server/tables/table_host.hpp"
#include "src/session/search_options.hpp"

namespace jeux::server::tables {
namespace {

Seat seat_of_player(const Member& member) {
  if (member.seat == no_seat) throw Error(tr_all("you are only watching"));
  return member.seat;
}

}  // namespace

Effect TableHost::execute(Member& member, const session::Command& command) {
  Effect effect = carry_out(member, command);
  if (effect.changed) {
    opponent_.cancel();
    proposal_.reset();
    keep();
  }
  return effect;
}

Effect TableHost::carry_out(Member& member, const session::Command& command) {
  const bool asks = command.argument.empty();
  if (asks && (command.verb == session::Verb::Ai || command.verb == session::Verb::Side)) {
    return {.note = way_in(member), .aside = true};
  }
  switch (command.verb) {
    case session::Verb::Hint: return tell_of_hint(seat_of_player(member));
    case session::Verb::Undo:
    case session::Verb::New:
    case session::Verb::Swap: return propose(seat_of_player(member), command.verb);
    case session::Verb::Resign: return resign(seat_of_player(member));
    case session::Verb::Level: return set_level(member, command.argument);
    case session::Verb::Ai: return seat_computer(member, command.argument);
    case session::Verb::Side: return sit_down(member, command.argument);
    default: throw Error(tr_all("a shared table does not take this command"));
  }
}

Effect TableHost::propose(Seat seat, session::Verb verb) {
  if (!proposal_ || proposal_->verb != verb) {
    Proposal proposal{verb, seat};
    if (verb == session::Verb::Undo) {
      if (state_.saved.controller.conceded() || (over() && game().has_secrets())) {
        throw Error(tr_all("the game is over"));
      }
      proposal.point = state_.saved.controller.undo_point(controller::only(seat));
    }
    proposal_ = proposal;
  } else if (proposal_->agreed[seat]) {
    throw Error(tr_all("the others have not agreed yet"));
  }
  proposal_->agreed.set(seat);
  if ((voters() & ~proposal_->agreed).any()) return {};
  if (verb != session::Verb::Undo) return start_again(verb == session::Verb::Swap);
  state_.saved.controller.undo_to(proposal_->point);
  return {.note = tr_all("The turn is taken back."), .changed = true};
}

Effect TableHost::start_again(bool rotate) {
  file_.shelve(state_);
  storage::SavedGame& saved = state_.saved;
  saved = storage::rematch_of(saved);
  saved.counts = false;
  // The last game's cards, which all have seen, must say nothing of the next.
  if (!state_.policy.seeded) saved.controller.set_dice({fresh_seed()});
  if (rotate) {
    saved.people = controller::rotated(game(), saved.people);
    Person* const first = state_.policy.holders.data();
    std::rotate(first, first + game().seat_count() - 1, first + game().seat_count());
  }
  hinted_after_.reset();
  opponent_.configure(session::player_options(limits_, saved.level));
  return {.note = tr_all("A new game."), .changed = true, .rotated = rotate};
}

/// The terminal finds the hint itself, from what it knows. The others are only told.
Effect TableHost::tell_of_hint(Seat seat) {
  if (over() || position().actor() != seat) throw Error(tr_all("it is not your turn"));
  const std::size_t now = position().history().size();
  if (std::exchange(hinted_after_, now) == now) return {.aside = true};
  return {.note = controller::seat_sentence(game(), seat, msgid("{}: asks for a hint."))};
}

Effect TableHost::resign(Seat seat) {
  state_.saved.controller.concede(seat);
  return {.note = controller::seat_sentence(game(), seat, msgid("{}: resigns.")), .changed = true};
}

Effect TableHost::set_level(const Member& member, std::string_view text) {
  if (!text.empty()) {
    if (member.person.id != state_.policy.opener.id) {
      throw Error(tr_all("only {}, who opened the table, may do that", state_.policy.opener.name));
    }
    const int level = storage::read_level(text);
    storage::require_level(limits_, level);
    state_.saved.level = level;
    opponent_.configure(session::player_options(limits_, level));
    keep();
  }
  return {.note = session::level_sentence(state_.saved.level), .aside = text.empty()};
}

/// "all" stands for the seats that nobody holds. A player may also lend the computer their own.
Effect TableHost::seat_computer(const Member& member, std::string_view text) {
  const bool opener = member.person.id == state_.policy.opener.id;
  controller::Seats own;
  if (member.seat != no_seat || !opener) own.set(seat_of_player(member));
  const controller::Seats unheld = controller::all_seats(game()) & state_.policy.seats_of({});
  controller::Seats named = controller::read_seats(game(), text);
  if (named == controller::all_seats(game()) && game().seat_count() > 1) named = unheld;
  controller::Seats& people = state_.saved.people;
  if (const controller::Seats taken = named & people & ~unheld & ~own; taken.any()) {
    require_free(controller::first_seat(taken));
  }
  // Only its opener frees a seat of the computer's, whose cards the next to come would see.
  people = (people | own | (opener ? unheld : controller::Seats())) & ~named;
  return {.note = controller::seating_sentence(game(), state_.saved.people), .changed = true};
}

Effect TableHost::sit_down(Member& member, std::string_view text) {
  const Seat seat = game().find_seat(text);
  if (seat != member.seat) {
    require_free(seat);
    const controller::Seats held = state_.policy.seats_of(member.person);
    const bool anyone = state_.policy.one_account() && !member.person.has_key();
    // A player may change seats where that shows no second hand.
    const bool barred = member.seat == no_seat ? held.any() && !anyone : game().has_secrets();
    if (barred)
      throw Error(tr_all("you already have the seat {}", seat_name(controller::first_seat(held))));
    if (member.seat != no_seat) state_.policy.holders[member.seat] = {};
    state_.policy.holders[seat] = member.person;
    member.seat = seat;
  }
  state_.saved.people.set(seat);
  return {.note = tr_all("{} plays {}.", holder(seat).name, seat_name(seat)), .changed = true};
}

Translated TableHost::describe_proposal(Seat reader) const {
  const Seat author = proposal_->author;
  Translated wish = controller::seat_sentence(game(), author, msgid("{} asks to undo a turn."));
  if (proposal_->verb == session::Verb::New)
    wish = controller::seat_sentence(game(), author, msgid("{} asks for a new game."));
  if (proposal_->verb == session::Verb::Swap)
    wish = controller::seat_sentence(game(), author,
                                     msgid("{} asks for a new game, with sides swapped."));
  const controller::Seats awaited = voters() & ~proposal_->agreed;
  if (reader != no_seat && awaited[reader]) {
    const Translated command(
        [&](Language each) { return session::verb_name(proposal_->verb, each); });
    return wish.then(tr_all("The command '{}' agrees; a move declines.", command));
  }
  return wish.then(tr_all("Yet to agree: {}.", controller::seat_list(game(), awaited)));
}

}  // namespace jeux::server::tables

// What commands do at a table.

#include <algorithm>

#include "base/error.hpp"
#include "base/random.hpp"
#include "src/server/tables/table_host.hpp"
#include "src/session/search_options.hpp"

namespace jeux::server::tables {
namespace {

Seat seat_of_player(const Member& member) {
  if (member.seat == no_seat) throw Error(tr("you are only watching"));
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
    return {.note = [text = way_in(member)] { return text; }, .aside = true};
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
    default: throw Error(tr("a shared table does not take this command"));
  }
}

Effect TableHost::propose(Seat seat, session::Verb verb) {
  if (!proposal_ || proposal_->verb != verb) {
    Proposal proposal{verb, seat};
    if (verb == session::Verb::Undo) {
      if (state_.saved.conceded_to || (over() && game().has_secrets())) {
        throw Error(tr("the game is over"));
      }
      const std::optional<std::size_t> point =
          storage::last_turn_start(position(), controller::Seats().set(seat));
      if (!point) throw Error(tr("there is nothing to undo"));
      proposal.point = *point;
    }
    proposal_ = proposal;
  } else if (proposal_->agreed[seat]) {
    throw Error(tr("the others have not agreed yet"));
  }
  proposal_->agreed.set(seat);
  if ((voters() & ~proposal_->agreed).any()) return {};
  if (verb != session::Verb::Undo) return start_again(verb == session::Verb::Swap);
  state_.saved.position->rewind(proposal_->point);
  return {.note = [] { return tr("The turn is taken back."); }, .changed = true};
}

Effect TableHost::start_again(bool rotate) {
  file_.shelve(state_);
  storage::SavedGame& saved = state_.saved;
  saved = storage::rematch_of(saved);
  // The last game's cards, which all have seen, must say nothing of the next.
  if (!state_.policy.seeded) saved.seed = fresh_seed();
  if (rotate) {
    saved.people = controller::rotated(game(), saved.people);
    Person* const first = state_.policy.holders.data();
    std::rotate(first, first + game().seat_count() - 1, first + game().seat_count());
  }
  hinted_after_.reset();
  opponent_.configure(session::player_options(limits_, saved.level));
  return {.note = [] { return tr("A new game."); }, .changed = true, .rotated = rotate};
}

/// The terminal finds the hint itself, from what it knows. The others are only told.
Effect TableHost::tell_of_hint(Seat seat) {
  if (over() || position().actor() != seat) throw Error(tr("it is not your turn"));
  const std::size_t now = position().history().size();
  if (std::exchange(hinted_after_, now) == now) return {.aside = true};
  return {.note = [this, seat] { return tr("{}: asks for a hint.", game().seat_name(seat)); }};
}

Effect TableHost::resign(Seat seat) {
  if (over()) throw Error(tr("the game is over"));
  state_.saved.concede(seat);
  return {.note = [this, seat] { return tr("{}: resigns.", game().seat_name(seat)); },
          .changed = true};
}

Effect TableHost::set_level(const Member& member, std::string_view text) {
  if (!text.empty()) {
    if (member.person.id != state_.policy.opener.id) {
      throw Error(tr("only {}, who opened the table, may do that", state_.policy.opener.name));
    }
    const int level = storage::read_level(text);
    storage::require_level(limits_, level);
    state_.saved.level = level;
    opponent_.configure(session::player_options(limits_, level));
    keep();
  }
  return {.note =
              [level = state_.saved.level] {
                return tr("The computer plays at level {} ({}).", level,
                          storage::level_name(level));
              },
          .aside = text.empty()};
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
  return {.note = [this] { return controller::seating_sentence(game(), state_.saved.people); },
          .changed = true};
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
      throw Error(
          tr("you already have the seat {}", game().seat_name(controller::first_seat(held))));
    if (member.seat != no_seat) state_.policy.holders[member.seat] = {};
    state_.policy.holders[seat] = member.person;
    member.seat = seat;
  }
  state_.saved.people.set(seat);
  return {.note = [this,
                   seat] { return tr("{} plays {}.", holder(seat).name, game().seat_name(seat)); },
          .changed = true};
}

std::string TableHost::describe_proposal(Seat reader) const {
  const std::string author = game().seat_name(proposal_->author);
  std::string wish = tr("{} asks to undo a turn.", author);
  if (proposal_->verb == session::Verb::New) wish = tr("{} asks for a new game.", author);
  if (proposal_->verb == session::Verb::Swap)
    wish = tr("{} asks for a new game, with sides swapped.", author);
  const controller::Seats awaited = voters() & ~proposal_->agreed;
  if (reader != no_seat && awaited[reader]) {
    return wish + " " +
           tr("The command '{}' agrees; a move declines.",
              session::verb_name(proposal_->verb, language()));
  }
  return wish + " " + tr("Yet to agree: {}.", join(controller::seat_names(game(), awaited), ", "));
}

}  // namespace jeux::server::tables

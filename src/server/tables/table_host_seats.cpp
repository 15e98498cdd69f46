// Who sits where, and what becomes of a seat whose player has gone.

#include "base/error.hpp"
#include "games/catalogue.hpp"
#include "src/server/tables/secret_code.hpp"
#include "src/server/tables/table_host.hpp"

namespace jeux::server::tables {
namespace {

/// Any variants will do unless some are named.
void require_game(const Game& game, std::string_view name) {
  if (name.empty()) return;
  const Selection wanted = select_game(name);
  const Selection& played = game.selection();
  if (wanted.entry == played.entry && (wanted.variants.empty() || wanted.name() == played.name())) {
    return;
  }
  throw Error(tr_all("this table plays {}, not {}", played.name(), wanted.name()));
}

}  // namespace

Member TableHost::admit(const Person& person, const Greeting& greeting) {
  AccessPolicy& policy = state_.policy;
  if (!policy.invitation.empty() && !policy.knows(person) &&
      read_code(greeting.invitation) != policy.invitation) {
    throw Error(greeting.invitation.empty()
                    ? tr_all("this table is by invitation; give its code after its name in the "
                             "lobby, or with --invite")
                    : tr_all("that is not this table's invitation code"));
  }
  require_game(game(), greeting.game);
  const Seat seat = seat_for(person, greeting);
  if (seat == no_seat) return {person};
  const bool reserved =
      policy.from_lobby && state_.players() == controller::only(seat) && state_.free_seats().any();
  if (holder(seat).id.empty() || state_.conduct.replaced[seat] || reserved) {
    take_seat(seat, person);
    opponent_.cancel();
    keep();
    // Whoever looks for a seat next must find this one taken.
    settle();
  } else if (greeting.chose_name && holder(seat).name != person.name) {
    policy.holders[seat].name = person.name;
    keep();
  }
  return {holder(seat), seat};
}

Seat TableHost::seat_for(const Person& person, const Greeting& greeting) const {
  const controller::Seats present = attendance_.present();
  if (greeting.watch) return no_seat;
  controller::Seats own = state_.policy.seats_of(person);
  const bool anyone = state_.policy.may_be_anyone(person);
  if (anyone && !greeting.resume) own &= ~present;
  if (greeting.seat.empty()) {
    if ((own & ~present).any()) return controller::first_seat(own & ~present);
    if (own.count() > 1) throw Error(tr_all("say which seat is yours, with --side"));
    return controller::first_seat(own.any() ? own : state_.free_seats());
  }
  const Seat seat = game().find_seat(greeting.seat);
  if (own[seat]) return seat;
  if (holder(seat).id == person.id) {
    throw Error(tr_all("the seat {} is taken by another terminal; if it is yours, add --resume",
                       seat_name(seat)));
  }
  require_free(seat);
  if (own.any() && !anyone) {
    throw Error(tr_all("you already have the seat {}", seat_name(controller::first_seat(own))));
  }
  return seat;
}

void TableHost::require_free(Seat seat) const {
  if (state_.free_seats()[seat]) return;
  throw Error(
      tr_all("the seat {} is taken by {}", seat_name(seat),
             holder(seat).id.empty() ? tr_all("the computer") : Translated(holder(seat).name)));
}

void TableHost::take_seat(Seat seat, const Person& person) {
  // The days that the others may be away count from when the table is full.
  if (holder(seat).id.empty() && !over()) state_.conduct.since = std::time(nullptr);
  if (!state_.saved.people[seat] && state_.saved.controller.actor() == seat)
    state_.saved.controller.charge_only({});
  state_.policy.holders[seat] = person;
  state_.ratings[seat] = directory().archive.rating_text(person.member_key(), game().entry().id);
  state_.saved.people.set(seat);
  state_.conduct.replaced.reset(seat);
}

std::optional<Effect> TableHost::withdraw(const Person& person) {
  AccessPolicy& policy = state_.policy;
  if (!policy.knows(person)) throw Error(tr_all("you have no seat at this table"));
  if (state_.begun() || over()) throw Error(tr_all("the game has begun: resign it at the table"));
  const controller::Seats own = policy.seats_of(person);
  if (own == policy.held_seats() || (own.any() && !policy.challenged.empty())) {
    file_.remove();
    directory().announce(name_);
    return std::nullopt;
  }
  if (own.none()) throw Error(tr_all("you have no seat at this table"));
  state_.conduct.replaced |= own;
  // With other cards, since this person has seen some.
  Effect effect = start_again(false);
  effect.note = tr_all("{} has given up the seat.", person.name);
  keep();
  return effect;
}

/// "all" stands for the seats that nobody holds. A player may also lend the computer their own, or
/// give it one whose player has been away for too long.
Effect TableHost::seat_computer(const Member& member, std::string_view text) {
  const bool opener = member.person.id == state_.policy.opener.id;
  controller::Seats own;
  if (member.seat != no_seat || !opener) own.set(seat_of_player(member));
  const controller::Seats unheld = controller::all_seats(game()) & ~state_.policy.held_seats();
  const controller::Seats overdue = own.any() ? attendance_.overdue(state_) : controller::Seats();
  controller::Seats named = controller::read_seats(game(), text);
  if (named == controller::all_seats(game()) && game().seat_count() > 1) named = unheld | overdue;
  controller::Seats& people = state_.saved.people;
  if (const controller::Seats taken = named & people & ~unheld & ~own & ~overdue; taken.any()) {
    require_free(controller::first_seat(taken));
  }
  if ((named & own).any()) require_unrated();
  // Only its opener frees a seat of the computer's, whose cards the next to come would see.
  const bool frees =
      opener && !attendance_.clocks_run() && !(state_.policy.rated && state_.begun());
  if (!over() && !session::time_to_flag(state_.saved)) state_.saved.controller.charge_only({});
  people = (people | own | (frees ? unheld : controller::Seats())) & ~named;
  state_.conduct.replaced |= named & overdue;
  if (!over()) state_.conduct.helped |= named & ~unheld;
  return {.note = controller::seating_sentence(game(), state_.saved.people), .changed = true};
}

Effect TableHost::sit_down(Member& member, std::string_view text) {
  const Seat seat = game().find_seat(text);
  if (seat != member.seat) {
    require_free(seat);
    const controller::Seats held = state_.policy.seats_of(member.person);
    const bool anyone = state_.policy.may_be_anyone(member.person);
    // A player may change seats where that shows no second hand.
    const bool barred = member.seat == no_seat ? held.any() && !anyone : game().has_secrets();
    if (barred)
      throw Error(tr_all("you already have the seat {}", seat_name(controller::first_seat(held))));
    if (member.seat != no_seat) {
      state_.conduct.helped[seat] = state_.conduct.helped[member.seat];
      state_.policy.holders[member.seat] = {};
      state_.ratings[member.seat].clear();
    }
    member.seat = seat;
  }
  take_seat(seat, member.person);
  return {.note = tr_all("{} plays {}.", holder(seat).name, seat_name(seat)), .changed = true};
}

Effect TableHost::claim(Seat seat) {
  state_.saved.controller.require_under_way();
  controller::Seats overdue = attendance_.overdue(state_);
  for (int other = 0; other < game().seat_count(); ++other)
    overdue[other] = overdue[other] && !game().partners(seat, other);
  if (overdue.none()) throw Error(tr_all("no opponent has been away for long enough"));
  state_.saved.controller.concede(controller::first_seat(overdue), controller::by_abandonment);
  return {.note = controller::seat_sentence(game(), seat, msgid("{}: claims the game.")),
          .changed = true};
}

}  // namespace jeux::server::tables

// Who sits where, and the flow of the game. What commands do is in party_orders.cpp.

#include "src/table/party.hpp"

#include <algorithm>

#include "games/catalogue.hpp"
#include "games/core/dice.hpp"
#include "games/core/error.hpp"
#include "src/session/search_options.hpp"
#include "src/table/secret_code.hpp"

namespace jeux::table {
namespace {

/// Any variants will do unless some are named.
void require_game(const Game& game, std::string_view name) {
  if (name.empty()) return;
  const Selection wanted = select_game(name);
  const Selection& played = game.selection();
  if (wanted.entry == played.entry && (wanted.variants.empty() || wanted.name() == played.name())) {
    return;
  }
  throw Error(tr("this table plays {}, not {}", played.name(), wanted.name()));
}

}  // namespace

Party::Party(TableState state, TableFile file, PlayOptions limits, std::string name)
    : state_(std::move(state)),
      file_(std::move(file)),
      limits_(std::move(limits)),
      name_(std::move(name)) {
  state_.sitting.level = std::min(state_.sitting.level, limits_.level_cap);
  opponent_.configure(player_options(limits_, state_.sitting.level));
}

Member Party::admit(const Person& person, const Greeting& greeting, Seats present) {
  Charter& charter = state_.charter;
  if (!charter.invitation.empty() && !charter.knows(person) &&
      read_code(greeting.invitation) != charter.invitation) {
    throw Error(greeting.invitation.empty()
                    ? tr("this table is by invitation; give its code with --invite")
                    : tr("that is not this table's invitation code"));
  }
  require_game(game(), greeting.game);
  const Seat seat = seat_for(person, greeting, present);
  if (seat == no_seat) return {person};
  if (holder(seat).id.empty()) {
    charter.holders[seat] = person;
    keep();
  }
  return {holder(seat), seat};
}

Seat Party::seat_for(const Person& person, const Greeting& greeting, Seats present) const {
  if (greeting.watch) return no_seat;
  Seats own = state_.charter.seats_of(person);
  // At a table for one account, a second terminal with no name is taken for a second person.
  const bool anyone = state_.charter.one_account() && !person.has_key();
  if (anyone && !greeting.resume) own &= ~present;
  if (greeting.seat.empty()) {
    if ((own & ~present).any()) return first_seat(own & ~present);
    if (own.count() > 1) throw Error(tr("say which seat is yours, with --side"));
    return first_seat(own.any() ? own : state_.free_seats());
  }
  const Seat seat = game().find_seat(greeting.seat);
  if (own[seat]) return seat;
  if (holder(seat).id == person.id) {
    throw Error(tr("the seat {} is taken by another terminal; if it is yours, add --resume",
                   game().seat_name(seat)));
  }
  require_free(seat);
  if (own.any() && !anyone) {
    throw Error(tr("you already have the seat {}", game().seat_name(first_seat(own))));
  }
  return seat;
}

void Party::require_free(Seat seat) const {
  if (state_.free_seats()[seat]) return;
  throw Error(tr("the seat {} is taken by {}", game().seat_name(seat),
                 holder(seat).id.empty() ? tr("the computer") : holder(seat).name));
}

void Party::play(const Member& member, std::size_t after, const Words& tokens) {
  if (over()) throw Error(tr("the game is over"));
  if (member.seat == no_seat) throw Error(tr("you are only watching"));
  if (tokens.empty()) throw Error(tr("the message holds no move"));
  std::unique_ptr<Position> reached = position().clone();
  for (const std::string& token : tokens) {
    if (reached->actor() != member.seat || !state_.sitting.people[member.seat]) {
      throw Error(tr("it is not your turn"));
    }
    if (after != position().history().size()) throw Error(tr("the game has moved on meanwhile"));
    const Action action = reached->require(token);
    // A position also takes the tokens that stand for hidden cards.
    if (std::ranges::count(reached->actions(), action) == 0) {
      throw Error(tr("'{}' is not one of your moves", printable(token)));
    }
    reached->play(action);
  }
  state_.sitting.position = std::move(reached);
  proposal_.reset();
  keep();
}

bool Party::advance() {
  bell_.silence();
  const std::size_t before = position().history().size();
  while (!over()) {
    const Seat actor = position().actor();
    if (actor == chance_seat) {
      state_.sitting.position->play(throw_dice(position(), state_.sitting.seed));
      continue;
    }
    if (state_.sitting.people[actor]) break;
    if (!opponent_.busy()) {
      opponent_.start(position(), state_.sitting.seed);
      break;
    }
    const std::optional<ai::Choice> choice = opponent_.take();
    if (!choice) break;
    state_.sitting.position->play(choice->action);
  }
  if (position().history().size() == before) return false;
  // Its end uncovers the cards, which no undo could cover again.
  if (over() && game().has_secrets()) proposal_.reset();
  keep();
  return true;
}

View Party::view(const Member& member, Seats present) const {
  const Sitting& sitting = state_.sitting;
  View view{.game = game().selection().name(),
            .origin = position().origin(),
            .seat = member.seat,
            .plays = member.seat != no_seat && sitting.people[member.seat],
            .notice = notice(member)};
  // As at any table, the cards are turned up at the end.
  for (const Action action : position().history_seen_by(over() ? every_seat : member.seat)) {
    view.actions.push_back(game().token(action));
  }
  for (int seat = 0; seat < game().seat_count(); ++seat) {
    view.players.push_back(player_name(seat, present));
  }
  if (sitting.conceded_to) view.conceded_to = sitting.outcome().winners;
  if (failure_to_keep_) view.warning = tr("Not saved: {}.", failure_to_keep_.message());
  return view;
}

void Party::close() {
  file_.shelve(state_);
  file_.remove();
}

void Party::keep() {
  try {
    file_.write(state_);
    failure_to_keep_.clear();
  } catch (const std::system_error& error) {
    failure_to_keep_ = error.code();
  }
}

std::string Party::player_name(Seat seat, Seats present) const {
  if (!state_.sitting.people[seat]) return tr("level {}", state_.sitting.level);
  if (holder(seat).id.empty()) return tr("free seat");
  return present[seat] ? holder(seat).name : tr("{} (away)", holder(seat).name);
}

std::string Party::notice(const Member& member) const {
  if (proposal_) return describe_proposal(member.seat);
  if (over() || state_.free_seats().none()) return {};
  const std::string seats = join(seat_names(game(), state_.free_seats()), ", ");
  if (member.seat == no_seat) return tr("Free: {}. The command 'side' takes a seat.", seats);
  return tr("Free: {}. The command 'ai all' seats the computer.", seats) + " " + way_in(member);
}

/// Only the players may pass the invitation on.
std::string Party::way_in(const Member& member) const {
  const Charter& charter = state_.charter;
  const bool invites = !charter.invitation.empty() && charter.knows(member.person);
  return tr("To join: {}", "--table " + name_ + (invites ? " --invite " + charter.invitation : ""));
}

std::string summary_for(const TableState& state, const Person& person) {
  if (state.charter.seats_of(person).any() && person.has_key()) return tr("your seat");
  const auto free_seats = static_cast<std::int64_t>(state.free_seats().count());
  if (free_seats > 0) return trn("{} seat free", "{} seats free", free_seats);
  return state.charter.seats_of(person).any() ? tr("your seat") : tr("to watch");
}

}  // namespace jeux::table

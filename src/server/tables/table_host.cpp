// Who sits where, and the flow of the game. What commands do is in table_host_commands.cpp.

#include "src/server/tables/table_host.hpp"

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "games/catalogue.hpp"
#include "src/server/tables/secret_code.hpp"
#include "src/session/search_options.hpp"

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

TableHost::TableHost(TableState state, TableFile file, storage::PlayOptions limits,
                     std::string name)
    : state_(std::move(state)),
      file_(std::move(file)),
      limits_(std::move(limits)),
      name_(std::move(name)) {
  state_.saved.level = std::min(state_.saved.level, limits_.level_cap);
  opponent_.configure(session::player_options(limits_, state_.saved.level));
}

Member TableHost::admit(const Person& person, const Greeting& greeting, controller::Seats present) {
  AccessPolicy& policy = state_.policy;
  if (!policy.invitation.empty() && !policy.knows(person) &&
      read_code(greeting.invitation) != policy.invitation) {
    throw Error(greeting.invitation.empty()
                    ? tr_all("this table is by invitation; give its code with --invite")
                    : tr_all("that is not this table's invitation code"));
  }
  require_game(game(), greeting.game);
  const Seat seat = seat_for(person, greeting, present);
  if (seat == no_seat) return {person};
  if (holder(seat).id.empty()) {
    policy.holders[seat] = person;
    keep();
  }
  return {holder(seat), seat};
}

Seat TableHost::seat_for(const Person& person, const Greeting& greeting,
                         controller::Seats present) const {
  if (greeting.watch) return no_seat;
  controller::Seats own = state_.policy.seats_of(person);
  // At a table for one account, a second terminal with no name is taken for a second person.
  const bool anyone = state_.policy.one_account() && !person.has_key();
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

void TableHost::play(const Member& member, std::size_t after, const Words& tokens) {
  state_.saved.controller.require_under_way();
  if (member.seat == no_seat) throw Error(tr_all("you are only watching"));
  if (tokens.empty()) throw Error(tr_all("the message holds no move"));
  std::unique_ptr<Position> reached = position().clone();
  for (const std::string& token : tokens) {
    if (reached->actor() != member.seat || !state_.saved.people[member.seat]) {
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
  keep();
}

bool TableHost::advance() {
  wakeup_.drain();
  const std::size_t before = position().history().size();
  while (opponent_.play(state_.saved)) {
  }
  if (position().history().size() == before) return false;
  // Its end uncovers the cards, which no undo could cover again.
  if (over() && game().has_secrets()) proposal_.reset();
  keep();
  return true;
}

View TableHost::view(const Member& member, controller::Seats present, Language reader) const {
  const storage::SavedGame& saved = state_.saved;
  View view{.game = game().selection().name(),
            .origin = position().origin(),
            .seat = member.seat,
            .plays = member.seat != no_seat && saved.people[member.seat],
            .notice = notice(member).in(reader)};
  // As at any table, the cards are turned up at the end.
  for (const Action action : position().history_seen_by(over() ? every_seat : member.seat)) {
    view.actions.push_back(game().token(action));
  }
  for (int seat = 0; seat < game().seat_count(); ++seat) {
    view.players.push_back(player_name(seat, present).in(reader));
  }
  if (saved.controller.conceded()) view.conceded_to = saved.controller.outcome().winners;
  if (failure_to_keep_)
    view.warning = tr_all("Not saved: {}.", failure_to_keep_.message()).in(reader);
  return view;
}

void TableHost::close() {
  if (file_.shelve(state_)) file_.remove();
}

void TableHost::keep() {
  try {
    file_.write(state_);
    failure_to_keep_.clear();
  } catch (const std::system_error& error) {
    failure_to_keep_ = error.code();
  }
}

Translated TableHost::player_name(Seat seat, controller::Seats present) const {
  if (!state_.saved.people[seat]) return tr_all("level {}", state_.saved.level);
  if (holder(seat).id.empty()) return tr_all("free seat");
  return present[seat] ? Translated(holder(seat).name) : tr_all("{} (away)", holder(seat).name);
}

Translated TableHost::notice(const Member& member) const {
  if (proposal_) return describe_proposal(member.seat);
  if (over() || state_.free_seats().none()) return {};
  const Translated seats = controller::seat_list(game(), state_.free_seats());
  if (member.seat == no_seat) return tr_all("Free: {}. The command 'side' takes a seat.", seats);
  return tr_all("Free: {}. The command 'ai all' seats the computer.", seats).then(way_in(member));
}

/// Only the players may pass the invitation on.
Translated TableHost::way_in(const Member& member) const {
  const AccessPolicy& policy = state_.policy;
  const bool invites = !policy.invitation.empty() && policy.knows(member.person);
  return tr_all("To join: {}",
                "--table " + name_ + (invites ? " --invite " + policy.invitation : ""));
}

Translated summary_for(const TableState& state, const Person& person) {
  if (state.policy.seats_of(person).any() && person.has_key()) return tr_all("your seat");
  const auto free_seats = state.free_seats().count();
  if (free_seats > 0)
    return free_seats == 1 ? tr_all("1 seat free") : tr_all("{} seats free", free_seats);
  return state.policy.seats_of(person).any() ? tr_all("your seat") : tr_all("to watch");
}

}  // namespace jeux::server::tables

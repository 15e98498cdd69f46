// What commands do at a table.

#include <algorithm>

#include "base/error.hpp"
#include "base/random.hpp"
#include "src/server/tables/table_host.hpp"
#include "src/session/search_options.hpp"
#include "src/storage/fresh_id.hpp"

namespace jeux::server::tables {

Seat TableHost::seat_of_player(const Member& member) {
  if (member.seat == no_seat) throw Error(tr_all("you are only watching"));
  return member.seat;
}

Effect TableHost::execute(Member& member, const session::Command& command) {
  const bool was_over = over();
  Effect effect = carry_out(member, command);
  if (effect.changed) {
    opponent_.cancel();
    proposal_.reset();
    state_.conduct.draw.reset();
    over() && !was_over ? moved_on() : keep();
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
    case session::Verb::Draw: return offer_draw(seat_of_player(member));
    case session::Verb::Claim: return claim(seat_of_player(member));
    case session::Verb::Study: return tell_of_study(member);
    case session::Verb::Say: return say(member, command.argument);
    case session::Verb::Clock: return {.aside = true};
    case session::Verb::Level: return set_level(member, command.argument);
    case session::Verb::Ai: return seat_computer(member, command.argument);
    case session::Verb::Side: return sit_down(member, command.argument);
    default: throw Error(tr_all("a shared table does not take this command"));
  }
}

void TableHost::require_unrated() const {
  if (state_.policy.rated && !over())
    throw Error(tr_all("a rated game allows no hint, undo or study until its end"));
}

Effect TableHost::propose(Seat seat, session::Verb verb) {
  if (!proposal_ || proposal_->verb != verb) {
    Proposal proposal{verb, seat};
    if (verb == session::Verb::Undo) {
      require_unrated();
      if (state_.saved.controller.conceded() ||
          (over() && (game().has_secrets() || state_.policy.rated))) {
        throw Error(tr_all("the game is over"));
      }
      proposal.point = state_.saved.controller.undo_point(controller::only(seat));
    }
    proposal_ = proposal;
  } else if (proposal_->agreed[seat]) {
    throw Error(tr_all("the others have not agreed yet"));
  }
  proposal_->agreed.set(seat);
  if ((state_.players() & ~proposal_->agreed).any()) return {};
  // The next game takes this one's place in the table's file.
  if (verb != session::Verb::Undo && !over() && state_.saved.has_been_played())
    unfiled_.emplace_back(state_);
  file_games();
  return verb == session::Verb::Undo ? take_back() : start_again(verb == session::Verb::Swap);
}

Effect TableHost::take_back() {
  state_.conduct.helped.set(proposal_->author);
  if (over()) {
    // The first result stands. What follows is another game, which no result can make rated.
    state_.saved.id = storage::fresh_id();
    state_.conduct.helped = controller::all_seats(game());
    receipt_.reset();
  }
  state_.saved.controller.undo_to(proposal_->point);
  state_.conduct.since = std::time(nullptr);
  return {.note = tr_all("The turn is taken back."), .changed = true};
}

/// The computer's seats have no say.
Effect TableHost::offer_draw(Seat seat) {
  state_.saved.controller.require_under_way();
  if (state_.free_seats().any()) throw Error(tr_all("a seat still waits for a player"));
  if (state_.conduct.draw[seat]) throw Error(tr_all("the others have not agreed yet"));
  if ((state_.players() & ~state_.conduct.draw & ~controller::only(seat)).none()) {
    state_.saved.controller.agree_draw();
    return {.note = tr_all("A draw is agreed."), .changed = true};
  }
  state_.conduct.draw.set(seat);
  keep();
  return {};
}

Effect TableHost::start_again(bool rotate) {
  storage::SavedGame& saved = state_.saved;
  saved = storage::rematch_of(saved);
  saved.counts = false;
  // The last game's cards, which all have seen, must say nothing of the next.
  if (!state_.policy.seeded) saved.controller.set_dice({fresh_seed()});
  // Nobody is made to play a game that they have not come to.
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (!state_.conduct.replaced[seat]) continue;
    state_.policy.holders[seat] = {};
    state_.ratings[seat].clear();
  }
  if (rotate) {
    saved.people = controller::rotated(game(), saved.people);
    const auto move_on = [&](auto* first) {
      std::rotate(first, first + game().seat_count() - 1, first + game().seat_count());
    };
    move_on(state_.policy.holders.data());
    move_on(state_.ratings.data());
  }
  state_.conduct = {.helped = state_.policy.held_seats() & ~saved.people};
  attendance_.forget_clocks();
  proposal_.reset();
  hinted_after_.reset();
  receipt_.reset();
  owed_.reset();
  opponent_.configure(session::player_options(limits_, saved.level));
  return {.note = tr_all("A new game."), .changed = true, .rotated = rotate};
}

/// The terminal finds the hint itself, from what it knows. The others are only told.
Effect TableHost::tell_of_hint(Seat seat) {
  require_unrated();
  if (over() || position().actor() != seat) throw Error(tr_all("it is not your turn"));
  const std::size_t now = position().history().size();
  if (std::exchange(hinted_after_, now) == now) return {.aside = true};
  state_.conduct.helped.set(seat);
  keep();
  return {.note = controller::seat_sentence(game(), seat, msgid("{}: asks for a hint."))};
}

/// A player who watches from a second terminal is helped all the same.
Effect TableHost::tell_of_study(const Member& member) {
  require_unrated();
  const controller::Seats own = state_.policy.seats_of(member.person);
  if (over() || own.none()) return {.aside = true};
  state_.conduct.helped |= own;
  keep();
  const Seat seat = member.seat == no_seat ? controller::first_seat(own) : member.seat;
  return {.note = controller::seat_sentence(game(), seat, msgid("{}: studies the game."))};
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

/// Where cards are hidden, a line is heard by all the players or by nobody.
Effect TableHost::say(const Member& member, const std::string& text) {
  if (game().has_secrets() && !over()) {
    if (member.seat == no_seat)
      throw Error(tr_all("where cards are hidden, watchers cannot speak until the end"));
    const controller::Seats away = attendance_.away(state_);
    if (away.any()) {
      throw Error(tr_all("where cards are hidden, all must hear what is said, and {} is away",
                         holder(controller::first_seat(away)).name));
    }
  }
  return {.talk = {talk_.add({{member.person.handle(), member.person.name}, text})}};
}

}  // namespace jeux::server::tables

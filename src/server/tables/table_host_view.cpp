// What each member is told of a table.

#include <cmath>

#include "base/dates.hpp"
#include "src/server/tables/table_host.hpp"

namespace jeux::server::tables {

View TableHost::view(const Member& member, Language reader) const {
  const storage::SavedGame& saved = state_.saved;
  const controller::Clocks& clocks = saved.controller.clocks();
  View view{.game = game().selection().name(),
            .origin = position().origin(),
            .seat = member.seat,
            .plays = member.seat != no_seat && saved.people[member.seat],
            .notice = notice(member).in(reader),
            .id = saved.id,
            .rated = state_.policy.rated,
            .vacant = state_.free_seats(),
            .absent = attendance_.away(state_),
            .clocks = clocks};
  // As at any table, the cards are turned up at the end.
  view.actions = position().tokens_seen_by(over() ? every_seat : member.seat);
  for (int seat = 0; seat < game().seat_count(); ++seat) {
    view.players.push_back(player_name(seat).in(reader));
    view.holders.push_back({holder(seat).handle(), holder(seat).name});
    view.ratings.push_back(saved.people[seat] ? state_.ratings[seat] : "");
  }
  if (saved.controller.conceded()) view.concession = saved.controller.outcome();
  if (receipt_ && receipt_->trouble) view.warning = receipt_->trouble->in(reader);
  if (const std::error_code failure = failure_to_file_ ? failure_to_file_ : failure_to_keep_;
      failure && view.warning.empty())
    view.warning = tr_all("Not saved: {}.", failure.message()).in(reader);
  return view;
}

Translated TableHost::player_name(Seat seat) const {
  if (!state_.saved.people[seat]) return tr_all("level {}", state_.saved.level);
  if (holder(seat).id.empty()) return tr_all("free seat");
  return attendance_.present()[seat] ? Translated(holder(seat).name)
                                     : tr_all("{} (away)", holder(seat).name);
}

Translated TableHost::notice(const Member& member) const {
  if (over()) return proposal_ ? describe_proposal(member.seat) : describe_result();
  if (member.seat != no_seat && overdue_.any()) return describe_absence(member.seat);
  if (proposal_ || state_.conduct.draw.any()) return describe_proposal(member.seat);
  return state_.free_seats().any() ? describe_free_seats(member) : describe_absence(member.seat);
}

Translated TableHost::describe_proposal(Seat reader) const {
  const controller::Seats draw = state_.conduct.draw;
  const Proposal proposal =
      proposal_.value_or(Proposal{session::Verb::Draw, controller::first_seat(draw), draw});
  const char* wish = msgid("{} offers a draw.");
  if (proposal.verb == session::Verb::Undo) wish = msgid("{} asks to undo a turn.");
  if (proposal.verb == session::Verb::New) wish = msgid("{} asks for a new game.");
  if (proposal.verb == session::Verb::Swap)
    wish = msgid("{} asks for a new game, with sides swapped.");
  const Translated sentence = controller::seat_sentence(game(), proposal.author, wish);
  const controller::Seats awaited = state_.players() & ~proposal.agreed;
  if (reader != no_seat && awaited[reader]) {
    const Translated command(
        [&](Language each) { return session::verb_name(proposal.verb, each); });
    return sentence.then(over() ? tr_all("The command '{}' agrees.", command)
                                : tr_all("The command '{}' agrees; a move declines.", command));
  }
  return sentence.then(tr_all("Yet to agree: {}.", controller::seat_list(game(), awaited)));
}

Translated TableHost::describe_absence(Seat reader) const {
  const controller::Seats away = attendance_.away(state_);
  if (away.none() || reader == no_seat) return {};
  const HouseLimits& limits = directory().limits;
  if (overdue_.any()) {
    const Seat absentee = controller::first_seat(overdue_);
    const Translated choice =
        game().partners(absentee, reader)
            ? tr_all("The command 'ai all' seats the computer.")
            : tr_all("The command 'claim' wins the game, and 'ai all' seats the computer.");
    return tr_all("{} has been away for too long.", holder(absentee).name).then(choice);
  }
  const controller::Seats missed = attendance_.missed(state_);
  const std::string& name = holder(controller::first_seat(missed.any() ? missed : away)).name;
  if (attendance_.clocks_run())
    return tr_all("If {} stays away for {} s, the game may be claimed.", name,
                  limits.absence.count());
  Translated paused = tr_all("The clocks wait for {}.", name);
  const bool timed = state_.saved.controller.clocks().timed();
  if (missed.none()) return timed ? paused : Translated();
  const Translated limit =
      tr_all("Unless {} moves by {}, the game may be claimed.", name,
             format_time("%F %R UTC",
                         state_.conduct.since + std::chrono::seconds(limits.long_absence).count(),
                         gmtime_r));
  return timed ? paused.then(limit) : limit;
}

Translated TableHost::describe_free_seats(const Member& member) const {
  const AccessPolicy& policy = state_.policy;
  const Translated seats = controller::seat_list(game(), state_.free_seats());
  if (member.seat == no_seat) return tr_all("Free: {}. The command 'side' takes a seat.", seats);
  if (!policy.from_lobby)
    return tr_all("Free: {}. The command 'ai all' seats the computer.", seats).then(way_in(member));
  const Translated meanwhile = tr_all("Type 'practice' for the computer meanwhile.");
  if (!policy.challenged.empty() && policy.held_seats().count() == 1)
    return tr_all("You have challenged {}.", policy.challenged).then(meanwhile);
  if (policy.invitation.empty())
    return tr_all("Your table is listed in the lobby.").then(meanwhile);
  return tr_all("Your friends type this in the lobby: {}", Translated([&](Language each) {
                  return fmt::format(":{} {} {}", translate(msgid("join"), each), name_,
                                     policy.invitation);
                }));
}

Translated TableHost::describe_result() const {
  if (!receipt_ || receipt_->trouble) return {};
  Words changes;
  for (const auto& [seat, before, after] : receipt_->changes) {
    changes.push_back(fmt::format("{} {} ({:+})", holder(seat).name, after.text(),
                                  std::lround(after.value) - std::lround(before)));
  }
  Translated kept = tr_all("Kept as {}.", state_.saved.id.substr(0, 8));
  if (!changes.empty()) return tr_all("Ratings: {}.", join(changes, ", ")).then(kept);
  if (state_.aided().none()) return kept;
  return tr_all("Not rated, because of the help given to {}.",
                controller::seat_list(game(), state_.aided()))
      .then(kept);
}

/// Only the players may pass the invitation on.
Translated TableHost::way_in(const Member& member) const {
  const AccessPolicy& policy = state_.policy;
  const bool invites = !policy.invitation.empty() && policy.knows(member.person);
  return tr_all("To join: {}",
                "--table " + name_ + (invites ? " --invite " + policy.invitation : ""));
}

}  // namespace jeux::server::tables

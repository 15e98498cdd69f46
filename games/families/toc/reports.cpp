// Each action of Toc in words, for one viewer.

#include "games/families/toc/game.hpp"

namespace jeux::toc {
namespace {

std::string card_words(const State& before, Action action, Seat viewer) {
  const std::string card = card_name(rank_of(action));
  const bool seen = rank_of(action) != Hidden && (viewer == before.seat || viewer == every_seat);
  switch (action.kind()) {
    case Play: return tr("plays {}", card);
    case Drop: return tr("has no card to play, and drops {}", card);
    case Give: return seen ? tr("gives {}", card) : tr("gives a card");
    default: break;
  }
  if (before.phase == Phase::Deal) return seen ? tr("is dealt {}", card) : tr("is dealt a card");
  return seen ? tr("draws {}", card) : tr("draws a card");
}

/// The card that an action hands over to the viewer, if it ends the exchange.
Rank card_received(const State& before, Action action, const State& after, Seat viewer) {
  if (action.kind() != Give || after.phase == Phase::Gift || viewer >= seat_count) return NoCard;
  return partner_of(viewer) == before.seat ? rank_of(action) : before.gifts[partner_of(viewer)];
}

}  // namespace

Report TocGame::report(const State& before, Action action, const State& after, Seat viewer) const {
  Report report;
  if (before.phase == Phase::Use) {
    report = use_report(before, action, after);
  } else if (before.phase == Phase::Extra) {
    report.words = action.kind() == Again ? tr("plays again") : tr("saves the extra play");
  } else {
    report.words = card_words(before, action, viewer);
  }
  if (rules().outcome(after).over()) return report;
  if (const Rank gift = card_received(before, action, after, viewer); gift < Hidden) {
    report.notices.push_back(
        tr("{} gives you {}.", seat_name(partner_of(viewer)), card_name(gift)));
  }
  if (after.phase == Phase::JokerDraw) {
    report.notices.push_back(tr("The joker earns a card and an extra play."));
  }
  if (after.deal != before.deal) {
    report.notices.push_back(tr("The hands are empty: {} deals.", seat_name(after.dealer())));
  }
  return report;
}

Report TocGame::use_report(const State& before, Action action, const State& after) const {
  const std::string& from = board().name(action.from());
  const std::string& to = board().name(action.to());
  if (action.kind() == Swap) return {tr("swaps {} and {}", from, to)};
  Report report{action.kind() == Enter ? tr("enters on {}", to) : tr("{} to {}", from, to)};
  const Seat mover = after.pieces.owner(action.to());
  if (action.kind() == Enter) {
    report.feat = tr("bring a piece in on {}", to);
  } else if (contains(track, action.from()) && !contains(track, action.to()) &&
             partners(mover, before.seat)) {
    report.feat = tr("reach the camp, on {}", to);
  }
  const Squares hit = before.card == King && action.kind() == Action::Move
                          ? Pieces::way(mover, action.from(), action.to())
                          : bit<Squares>(action.to());
  report.taken = points_in(hit & before.pieces.all());
  if (!report.taken.empty()) {
    report.words = tr("{0}, taking {1}", report.words, point_names(board(), report.taken));
  }
  if ((hit & before.pieces.team(mover)) != 0) {
    report.notices.push_back(tr("A piece captures those of its own team too."));
  }
  if (after.pieces.home(mover) && !after.pieces.home(partner_of(mover))) {
    report.notices.push_back(tr("{} is home, and now plays the pieces of {}.", seat_name(mover),
                                seat_name(partner_of(mover))));
  }
  return report;
}

}  // namespace jeux::toc

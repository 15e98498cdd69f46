#include "games/families/mills/game.hpp"

namespace jeux::mills {

const Wording mill_wording{
    .feat = msgid("close a mill at {}"),
    .take_prompt = msgid("a mill: take an enemy piece"),
    .protected_piece = msgid("the piece on {} stands in a mill, which protects it"),
    .all_protected = msgid("The mill takes nothing: every enemy piece is safe in a mill."),
    .several_at_once = msgid("Two mills closed at once still take only one piece.")};

const Wording row_wording{
    .feat = msgid("make a row at {}"),
    .take_prompt = msgid("three in a row: take an enemy piece"),
    .protected_piece = msgid("the piece on {} stands in a row, which protects it"),
    .all_protected = msgid("The row takes nothing: every enemy piece is safe in a row."),
    .several_at_once = msgid("One move takes only one piece, however many it lines up.")};

Scene MillsGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  for (const Seat seat : {0, 1}) {
    const State side = state.seen_by(seat);
    scene.put(side.own, man_of(seat));
    scene.tallies.push_back({seat, msgid("in hand"), side.own_hand});
    scene.tallies.push_back({seat, msgid("taken"), rules().settings().pieces - side.enemy_total()});
  }
  return scene;
}

void MillsGame::encode(PositionCodec& codec, State& state) const {
  const Settings& settings = rules().settings();
  State white = state.seen_by(0);
  Seat actor = state.actor;
  std::array hands{white.own_hand, white.enemy_hand};
  std::uint8_t removing = state.removing;
  codec.pieces("WB", white.own, white.enemy);
  codec.seat(actor);
  codec.numbers(msgid("pieces in hand"), hands, settings.pieces);
  codec.number(msgid("pieces to take off"), removing, 1);
  state = State{white.own, white.enemy, hands[0], hands[1]}.seen_by(actor);
  state.removing = removing;
  codec.limit_pieces(std::max(state.own_total(), state.enemy_total()), settings.pieces);
  codec.require(state.enemy_total() >= settings.fewest_pieces,
                msgid("the side that has just played had already lost"));
  codec.require(removing == 0 || (rules().rows(state.own) != 0 && rules().takeable(state) != 0),
                msgid("taking a piece off needs three in a row, and a piece that may be taken"));
}

std::string MillsGame::refusal(const State& state, const Attempt& attempt) const {
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  const Point point = attempt.points.front();
  if (state.removing != 0) return tr(wording_.protected_piece, board().name(point));
  if (state.own_hand != 0) return placing_refusal(state, point);
  if (attempt.points.size() == 1)
    return tr("the piece on {} has nowhere to go", board().name(point));
  if (rules().settings().flying) {
    return tr("a piece moves to the next point along a line; only a side of three pieces may fly");
  }
  return plan().sites[point].form == Form::Square
             ? tr("a piece moves one square, along its row or its column")
             : tr("a piece moves to the next point along a line");
}

std::string MillsGame::placing_refusal(const State& state, Point point) const {
  if (contains(rules().open_zone(state), point)) {
    return tr("you may not line up three pieces while placing");
  }
  const auto holds_point = [&](Bits32 zone) { return contains(zone, point); };
  if (std::ranges::none_of(rules().settings().placing_zones, holds_point)) {
    return tr("no piece may be placed on the centre, though it may move there later");
  }
  return tr("the outermost square that has room must be filled first: {}",
            some_tokens(*this, legal(state)));
}

std::string MillsGame::prompt(const State& state) const {
  if (state.removing != 0) return tr(wording_.take_prompt);
  if (state.own_hand != 0) return tr("place a piece");
  return state.flies(rules().settings()) ? tr("fly to any empty point") : "";
}

Report MillsGame::report(const State& before, Action action, const State& after,
                         Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (rules().outcome(after).over()) return report;
  if (after.removing != 0) report.feat = tr(wording_.feat, board().name(action.to()));
  report.notices = {row_notice(before, action, after), phase_notice(before, after)};
  std::erase(report.notices, "");
  return report;
}

/// Explains a line of pieces that takes less, or more, than one would think.
std::string MillsGame::row_notice(const State& before, Action action, const State& after) const {
  if (before.removing != 0) return {};
  const Bits32 own = Rules::own_after(before, action);
  const Triples through = rules().geometry().triples_through[action.to()];
  if ((rules().geometry().filled(own) & through) == 0) return {};
  if (before.own_hand != 0 && !rules().settings().placing_takes) {
    return tr("A row made while placing takes nothing.");
  }
  const Triples made = rules().rows(own, through);
  if (made == 0) return tr("Four or more in a line are not a row, and take nothing.");
  if (after.removing == 0) return tr(wording_.all_protected);
  if (rules().unprotected(after.enemy) == 0) {
    return tr("Every enemy piece stands in a mill, so any of them may be taken.");
  }
  return count(made) > 1 ? tr(wording_.several_at_once) : "";
}

std::string MillsGame::phase_notice(const State& before, const State& after) const {
  const Settings& settings = rules().settings();
  if (before.removing != 0 && after.flies(settings)) {
    return tr("With three pieces left, a side may fly to any empty point.");
  }
  if (before.removing != 0 && after.own_hand != 0 &&
      (rules().open_zone(before) & rules().open_zone(after)) == 0) {
    return tr("The capture reopens a square, which must be filled again first.");
  }
  const bool last_placed = before.own_hand != 0 && after.own_hand + after.enemy_hand == 0;
  return last_placed ? tr("All the pieces are placed: from now on they move.") : "";
}

}  // namespace jeux::mills

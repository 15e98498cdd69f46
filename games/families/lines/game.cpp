#include "games/families/lines/game.hpp"

namespace jeux::lines {

std::vector<Entry> entries() {
  return {tonkin_entry(), luk_tsut_qi_entry()};
}

Scene LinesGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  for (const Seat seat : {0, 1}) {
    scene.put(state.pieces[seat], man_of(seat));
    scene.tallies.push_back({seat, msgid("in hand"), rules().hand(state, seat)});
    for (const Point point : Points(rules().filled_line(state.pieces[seat]))) {
      scene.highlighted.push_back(point);
    }
  }
  return scene;
}

void LinesGame::encode(PositionCodec& codec, State& state) const {
  codec.pieces("WB", state.pieces[0], state.pieces[1]);
  codec.seat(state.actor);
  const int white_hand = rules().hand(state, 0);
  const int black_hand = rules().hand(state, 1);
  for (const Bits64 own : state.pieces) codec.limit_pieces(count(own), rules().settings().pieces);
  codec.require(white_hand + black_hand == 0 || black_hand - white_hand == state.actor,
                msgid("the numbers of pieces placed do not fit the seat to move"));
  codec.require(rules().filled_line(state.pieces[state.actor]) == 0,
                msgid("the side to move has already won"));
  state.decided = rules().filled_line(state.pieces[opponent(state.actor)]) != 0 ? 1 : 0;
}

std::string LinesGame::refusal(const State& state, const Attempt& attempt) const {
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  if (rules().hand(state, state.actor) > 0) return tr("the game may not open on the centre");
  return attempt.points.size() == 1
             ? tr("the piece on {} has nowhere to go", board().name(attempt.points.front()))
             : tr("a piece moves to the next point along a line");
}

std::string LinesGame::prompt(const State& state) const {
  return rules().hand(state, state.actor) > 0 ? tr("place a piece") : "";
}

Report LinesGame::report(const State& before, Action action, const State& after,
                         Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (after.decided != 0) {
    report.notices.push_back(
        tr("The winning line: {}.", point_names(board(), scene(after, viewer).highlighted)));
  } else if (action.kind() == Action::Place && rules().hand(after, 1) == 0) {
    report.notices.push_back(tr("All the pieces are placed: from now on they move."));
  }
  return report;
}

}  // namespace jeux::lines

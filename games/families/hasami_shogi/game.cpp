#include "games/families/hasami_shogi/game.hpp"

namespace jeux::hasami_shogi {
namespace {

/// Whether a piece stands in a line of five, other than one along a home row, where they start.
bool lines_up_five(Bits128 pieces, Point point) {
  return std::ranges::any_of(axes, [&](Direction axis) {
    auto run = bit<Bits128>(point);
    for (int step = 1; step < five; ++step) {
      run |= (Squares::shifted(run, axis) | Squares::shifted(run, -axis)) & pieces;
    }
    const bool along_a_home_row = axis.rows == 0 && (run & Squares::rows(2, side - 3)) == 0;
    return count(run) >= five && !along_a_home_row;
  });
}

}  // namespace

Scene HasamiShogiGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  for (const Seat seat : {0, 1}) {
    scene.put(state.pieces[seat], man_of(seat));
    scene.tallies.push_back(
        {seat, msgid("taken"), Rules::pieces_each - count(state.pieces[opponent(seat)])});
  }
  scene.highlighted = points_in(rules().winning_five(state, opponent(state.actor)));
  return scene;
}

void HasamiShogiGame::encode(PositionCodec& codec, State& state) const {
  codec.pieces("BW", state.pieces[0], state.pieces[1]);
  codec.seat(state.actor);
  codec.limit_pieces(std::max(count(state.pieces[0]), count(state.pieces[1])), Rules::pieces_each);
  codec.require(rules().winning_five(state, state.actor) == 0 &&
                    count(state.pieces[opponent(state.actor)]) > rules().settings().beaten_at,
                msgid("the side to move has already won"));
}

std::string HasamiShogiGame::refusal(const State& state, const Attempt& attempt) const {
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  const Point from = attempt.points.front();
  if (attempt.points.size() == 1)
    return tr("the piece on {} has nowhere to go", board().name(from));
  if (!board().between(from, attempt.points.back()))
    return tr("a piece moves along its row or its column");
  return rules().settings().slides
             ? tr("a piece slides over empty squares or jumps one neighbour, but not both")
             : tr("a piece steps one square, or jumps one neighbour to the square just beyond");
}

Report HasamiShogiGame::report(const State& before, Action action, const State& after,
                               Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (const std::vector<Point> line = scene(after, viewer).highlighted; !line.empty()) {
    report.notices.push_back(tr("The winning line: {}.", point_names(board(), line)));
  } else if (!rules().outcome(after).over() &&
             lines_up_five(after.pieces[before.actor], action.to())) {
    const bool any_direction =
        rules().settings().horizontal_fives && rules().settings().diagonal_fives;
    report.notices.push_back(any_direction
                                 ? tr("These five do not win: one of them is on a home row.")
                                 : tr("These five do not win: they touch a home row, or run in a "
                                      "direction that does not count."));
  }
  return report;
}

}  // namespace jeux::hasami_shogi

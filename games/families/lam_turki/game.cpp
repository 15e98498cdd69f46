#include "games/families/lam_turki/game.hpp"

namespace jeux::lam_turki {

Scene LamTurkiGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  scene.put(state.board, man_of(0));
  scene.tallies = {{0, msgid("in hand"), state.hand},
                   {0, msgid("taken"), Rules::pieces - state.hand - count(state.board)}};
  if (state.due != no_point) scene.highlighted = {state.due};
  return scene;
}

void LamTurkiGame::encode(PositionCodec& codec, State& state) const {
  codec.pieces("W", state.board);
  codec.number(msgid("pieces in hand"), state.hand, Rules::pieces);
  codec.point(msgid("the point to fill next"), state.due);
  const int total = count(state.board) + state.hand;
  codec.require(state.hand == 0 ? total >= 1 && total <= Rules::pieces : total == Rules::pieces,
                msgid("there are nine pieces while placing, and from one to nine afterward"));
  codec.require(
      rules().has_due_point(state.hand) == (state.due != no_point),
      msgid("a point to fill next is given while a chain of placings is under way, and only then"));
  codec.require(state.due == no_point || !contains(state.board, state.due),
                msgid("the point to fill next must be empty"));
}

std::string LamTurkiGame::refusal(const State& state, const Attempt& attempt) const {
  if (attempt.points.empty() || attempt.points.size() > 2 || !attempt.word.empty()) {
    if (attempt.word != "x") return common_refusal(state, attempt);
    return tr("a piece is taken off by leaping over it: {}", some_tokens(*this, legal(state)));
  }
  const Point from = attempt.points.front();
  const Point to = attempt.points.back();
  const std::string& start = board().name(from);
  const bool placing = state.hand > 0;
  if (contains(state.board, from) == placing) {
    return placing ? tr("a new piece must start from an empty point, and {} is occupied", start)
                   : tr("there is no piece on {}", start);
  }
  if (attempt.points.size() == 1) {
    return tr("no leap can start from {}: play {}", start, some_tokens(*this, legal(state)));
  }
  const std::optional<Line> passed = board().between(from, to);
  if (!passed || passed->size() != 1)
    return tr("a leap passes over exactly one point, along a straight line");
  if (contains(state.board, to)) return tr("{} is occupied", board().name(to));
  if (state.due == no_point)
    return tr("there is no piece on {} to leap over", board().name(passed->front()));
  return tr("this piece must end on {}, where the last one started", board().name(state.due));
}

std::string LamTurkiGame::prompt(const State& state) const {
  if (state.hand == 0) return tr("leap over a piece to take it off");
  return state.due == no_point
             ? tr("pick an empty point, then the end of the leap that places a piece")
             : tr("place a piece by a leap that ends on {}", board().name(state.due));
}

Report LamTurkiGame::report(const State& before, Action action, const State& after,
                            Seat viewer) const {
  if (before.hand == 0) return GameOf::report(before, action, after, viewer);
  Report report{tr("a piece on {}, by a leap from {}", board().name(action.to()),
                   board().name(action.from()))};
  if (after.hand == 0) {
    report.notices = {
        rules().spared() == 1
            ? tr("All nine are placed. Now leap over them until one is left.")
            : tr("All nine are placed. Now leap over them until {} are left.", rules().spared())};
  }
  return report;
}

}  // namespace jeux::lam_turki

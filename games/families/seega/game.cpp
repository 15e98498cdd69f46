#include "games/families/seega/game.hpp"

namespace jeux::seega {

Scene SeegaGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  const auto missing = [&](Seat seat) { return Rules::pieces_each - count(state.pieces[seat]); };
  for (const Seat seat : {0, 1}) {
    scene.put(state.pieces[seat], man_of(seat));
    scene.tallies.push_back(state.in_hand != 0
                                ? Tally{seat, msgid("in hand"), missing(seat)}
                                : Tally{seat, msgid("taken"), missing(opponent(seat))});
  }
  return scene;
}

/// Whether the pieces on a board that is still being filled could have been put there in turn.
bool SeegaGame::placed_in_turn(const State& state) const {
  const int placed = 2 * Rules::pieces_each - state.in_hand;
  std::vector<int> expected(2);
  for (int earlier = 0; earlier < placed; ++earlier) ++expected[rules().placer(earlier)];
  return expected == score(state) && state.actor == rules().placer(placed);
}

void SeegaGame::encode(PositionCodec& codec, State& state) const {
  codec.pieces("WB", state.pieces[0], state.pieces[1]);
  codec.seat(state.actor);
  codec.number(msgid("pieces in hand"), state.in_hand, 2 * Rules::pieces_each);
  codec.point(msgid("the piece that must take again"), state.chain);
  codec.limit_pieces(std::ranges::max(score(state)), Rules::pieces_each);
  if (state.in_hand != 0) {
    codec.require(placed_in_turn(state),
                  msgid("the numbers of pieces placed do not fit the seat to move"));
    codec.require(!contains(state.pieces[0] | state.pieces[1], refuge),
                  msgid("the refuge stays empty until all the pieces are placed"));
  } else {
    codec.require(count(state.pieces[opponent(state.actor)]) > rules().settings().beaten_at,
                  msgid("the side that has just played had already lost"));
  }
  codec.require(state.chain == no_point ||
                    (state.in_hand == 0 &&
                     Rules::can_take(state, state.pieces[state.actor] & bit<Bits32>(state.chain))),
                msgid("the piece that must take again has nothing to take"));
}

std::string SeegaGame::refusal(const State& state, const Attempt& attempt) const {
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  if (state.in_hand != 0) return tr("the refuge stays empty until all the pieces are placed");
  const Point from = attempt.points.front();
  if (attempt.points.size() == 2 &&
      !contains(Squares::around(bit<Bits32>(from)), attempt.points.back())) {
    return tr("a piece moves one square, along its row or its column");
  }
  const std::string captures = some_tokens(*this, legal(state));
  if (state.chain != no_point) {
    return tr("the piece on {} must take again: {}", board().name(state.chain), captures);
  }
  return Rules::can_take(state, state.pieces[state.actor])
             ? tr("you must take when you can: {}", captures)
             : tr("the piece on {} has nowhere to go", board().name(from));
}

std::string SeegaGame::prompt(const State& state) const {
  if (state.in_hand != 0) {
    return rules().settings().in_pairs && state.in_hand % 2 == 1 ? tr("place a second piece")
                                                                 : tr("place a piece");
  }
  if (state.chain != no_point) return tr("take again with the same piece");
  return Rules::can_take(state, state.pieces[state.actor]) ? tr("you must take")
                                                           : GameOf::prompt(state);
}

Report SeegaGame::report(const State& before, Action action, const State& after,
                         Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (before.in_hand == 1) {
    report.notices.push_back(tr("All the pieces are placed. Black, who placed last, moves first."));
  } else if (action.kind() == Action::Pass) {
    report.notices.push_back(tr("A blocked side that has no fewer pieces than the other passes."));
  }
  return report;
}

std::vector<int> SeegaGame::score(const State& state) const {
  return {count(state.pieces[0]), count(state.pieces[1])};
}

}  // namespace jeux::seega

#include "games/families/puluc/game.hpp"

#include <numeric>

namespace jeux::puluc {
namespace {

bool leaves_track(Action move) {
  return move.to() == home_of(0) || move.to() == home_of(1);
}

int pieces_left(const Rules::State& state, Seat seat) {
  return std::accumulate(state.pieces[seat].begin(), state.pieces[seat].end(), 0);
}

}  // namespace

std::string PulucGame::token(Action action) const {
  if (enters(action)) return "in-" + board().name(action.to());
  if (action.kind() == Action::Move && leaves_track(action))
    return board().name(action.from()) + "-off";
  return GameOf::token(action);
}

/// The piece on top of prisoners stands out, to show whose pile it is.
Scene PulucGame::table(const State& state) const {
  Scene scene(board().size());
  for (const Seat seat : {0, 1}) {
    int held = 0;
    for (const Point point : Points(state.piles[seat])) {
      const int prisoners = state.pieces[opponent(seat)][point];
      const int captors = prisoners > 0 ? 1 : 0;
      std::vector<Piece>& pile = scene.points[point];
      pile = {pawn_of(opponent(seat), prisoners),
              pawn_of(seat, state.pieces[seat][point] - captors),
              {seats()[seat].colour, Figure::Captain, msgid("captor"), captors}};
      std::erase_if(pile, [](const Piece& piece) { return piece.count == 0; });
      held += prisoners;
    }
    scene.tallies.push_back({seat, msgid("prisoner[|s]"), held});
    scene.tallies.push_back(
        {seat, msgid("carried off"), rules().pieces() - pieces_left(state, opponent(seat))});
  }
  return scene;
}

/// Who is on top of each point, from White's base; then each side's pieces on each.
void PulucGame::encode_pieces(PositionCodec& codec, State& state) const {
  codec.pieces("WB", state.piles[0], state.piles[1]);
  codec.shows({});
  for (const Seat seat : {0, 1}) {
    codec.numbers(msgid("the pieces"), state.pieces[seat], rules().pieces());
    codec.shows({pawn_of(seat)}, 0);
  }
  codec.require((state.piles[0] | state.piles[1]) != 0, msgid("only one side can have finished"));
  for (const Seat seat : {0, 1}) {
    codec.limit_pieces(pieces_left(state, seat), rules().pieces());
    codec.require(state.pieces[seat][home_of(opponent(seat))] == 0,
                  msgid("a base holds its own side's pieces only"));
    for (Point point = 0; point < point_count; ++point) {
      const bool present = state.pieces[seat][point] > 0;
      codec.require(contains(state.piles[opponent(seat)], point) ||
                        present == contains(state.piles[seat], point),
                    msgid("a pile belongs to a side that has a piece in it"));
    }
  }
}

std::string PulucGame::obstacle(const State& state, Point from) const {
  const auto [seat, thrown] = state.turn;
  if (contains(state.piles[seat], from)) {
    return tr("the count ends on your own pile, on {}",
              board().name(Rules::reached(seat, from, thrown)));
  }
  if (from == home_of(seat)) return tr("you have no piece waiting");
  if (from == home_of(opponent(seat))) return tr("you can only enter your own pieces");
  if (!contains(state.piles[opponent(seat)], from))
    return tr("there is no piece on {}", board().name(from));
  return tr("the pile on {} belongs to the piece on top, which is not yours", board().name(from));
}

Report PulucGame::move_report(const State& before, Action action, const State& /*after*/) const {
  const Seat seat = before.turn.seat;
  const std::string& from = board().name(action.from());
  const std::string& to = board().name(action.to());
  if (leaves_track(action)) {
    Report report{tr("leaves the track from {}, back to base", from)};
    if (const int prisoners = before.pieces[opponent(seat)][action.from()]; prisoners > 0) {
      report.feat = trn("carry off {} prisoner", "carry off {} prisoners", prisoners);
      report.notices.push_back(
          trn("{} prisoner is out of the game.", "{} prisoners are out of the game.", prisoners));
    }
    return report;
  }
  Report report{enters(action) ? tr("enters on {}", to) : tr("{} to {}", from, to)};
  if (!contains(before.piles[opponent(seat)], action.to())) return report;
  report.words = tr("{0}, capturing on {1}", report.words, to);
  report.taken = {action.to()};
  if (const int freed = before.pieces[seat][action.to()]; freed > 0) {
    report.feat = trn("free {} prisoner", "free {} prisoners", freed);
    report.notices.push_back(trn("{} prisoner is freed, and the pile turns round.",
                                 "{} prisoners are freed, and the pile turns round.", freed));
  }
  return report;
}

}  // namespace jeux::puluc

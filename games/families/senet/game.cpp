#include "games/families/senet/game.hpp"

namespace jeux::senet {
namespace {

bool turns_back(const Rules::State& before, Action move) {
  return move.from() + before.turn.thrown != move.to();
}

}  // namespace

Scene SenetGame::table(const State& state) const {
  Scene scene(board().size());
  for (const Seat seat : {0, 1}) {
    scene.put(state.pieces[seat], pawn_of(seat));
    const int gone = rules().pieces() - count(state.pieces[seat]);
    if (gone > 0) scene.points[off].push_back(pawn_of(seat, gone));
    scene.tallies.push_back({seat, msgid("borne off"), gone});
  }
  return scene;
}

void SenetGame::encode_pieces(PositionCodec& codec, State& state) const {
  auto& [white, black] = state.pieces;
  codec.pieces("WB", white, black);
  codec.shows({pawn_of(0), pawn_of(1)});
  codec.limit_pieces(std::max(count(white), count(black)), rules().pieces());
  codec.require((white | black) != 0, msgid("only one side can have finished"));
  codec.require(!contains(white | black, water), msgid("no piece stays in the water"));
}

std::string SenetGame::obstacle(const State& state, Point from) const {
  const int thrown = state.turn.thrown;
  const Bits32 own = state.pieces[state.turn.seat];
  const Bits32 enemies = state.pieces[opponent(state.turn.seat)];
  if (from == off) return tr("a piece that has left the board does not come back");
  if (contains(enemies, from)) return tr("the piece on {} is not yours", board().name(from));
  if (!contains(own, from)) return tr("there is no piece on {}", board().name(from));
  const Point to = rules().count_end(from, thrown);
  if (to == no_point && from < halt) return tr("every piece must stop on 26, by an exact throw");
  if (to == no_point) {
    return tr("the piece on {} can only leave the board, with a {}", board().name(from),
              off - from);
  }
  if (to == from) return tr("the count would turn back and end where it began");
  if (contains(own, to)) return tr("the count ends on your own piece, on {}", board().name(to));
  if (contains(rules().protected_pieces(enemies), to)) {
    return tr("the piece on {} is protected by its neighbour", board().name(to));
  }
  return tr("a piece cannot pass three enemies in a row");
}

Report SenetGame::move_report(const State& before, Action action, const State& after) const {
  const Seat seat = before.turn.seat;
  const std::string& from = board().name(action.from());
  const std::string& to = board().name(action.to());
  if (action.to() == off)
    return {.words = tr("bears off from {}", from), .feat = tr("bear off from {}", from)};
  Report report{tr("{} to {}", from, to)};
  if (turns_back(before, action)) {
    report.notices.push_back(action.from() < halt
                                 ? tr("Every piece must stop on 26: the count turns back there.")
                                 : tr("Leaving takes an exact throw: the count turns back."));
  }
  if (contains(before.pieces[opponent(seat)], action.to())) {
    report.words = tr("{}, changing places", report.words);
    report.taken = {action.to()};
  }
  if (action.to() == water) {
    const Point shore = lowest(after.pieces[seat] & ~before.pieces[seat]);
    report.setback = tr("fall into the water, and go back to {}", board().name(shore));
    report.notices.push_back(tr("The water sends the piece back to {}.", board().name(shore)));
  }
  return report;
}

Way SenetGame::way(const State& before, Action action) const {
  if (action.kind() != Action::Move) return {};
  const int wall = action.from() < halt ? halt : off;
  Way way;
  for (int step = 0; step <= before.turn.thrown; ++step) {
    way.points.push_back(static_cast<Point>(wall - std::abs(wall - action.from() - step)));
  }
  return way;
}

}  // namespace jeux::senet

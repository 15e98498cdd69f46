#include "games/families/bizingo/game.hpp"

#include <algorithm>

namespace jeux::bizingo {
namespace {

/// By seat: its soldier, then its captain.
constexpr std::string_view piece_letters = "wWbB";

/// By its place among the letters.
Piece lettered_piece(int index) {
  const Colour colour = index < 2 ? Colour::White : Colour::Black;
  return index % 2 == 1 ? Piece{colour, Figure::Captain, msgid("captain")}
                        : Piece{colour, Figure::Soldier, msgid("soldier")};
}

/// An index into `piece_letters`, or -1 for an empty cell.
int piece_on(const Rules::State& state, Point point) {
  const Seat seat = geometry.colour[point];
  if ((state.pieces[seat] & cell_of(point)) == 0) return -1;
  return 2 * seat + count(state.captains[seat] & cell_of(point));
}

}  // namespace

Scene BizingoGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(cell_count);
  for (Point point = 0; point < cell_count; ++point) {
    const int piece = piece_on(state, point);
    if (piece >= 0) scene.points[point] = {lettered_piece(piece)};
  }
  for (const Seat seat : {light, dark}) {
    scene.tallies.push_back({seat, msgid("piece[|s]"), count(state.pieces[seat])});
    scene.tallies.push_back({seat, msgid("captain[|s]"), count(state.captains[seat])});
  }
  return scene;
}

void BizingoGame::encode(PositionCodec& codec, State& state) const {
  std::string symbols(cell_count, '.');
  for (Point point = 0; point < cell_count; ++point) {
    if (const int piece = piece_on(state, point); piece >= 0) symbols[point] = piece_letters[piece];
  }
  codec.symbols(symbols, piece_letters);
  codec.shows({lettered_piece(0), lettered_piece(1), lettered_piece(2), lettered_piece(3)});
  state = {.actor = state.actor};
  for (Point point = 0; point < cell_count; ++point) {
    if (symbols[point] == '.') continue;
    const std::size_t piece = piece_letters.find(symbols[point]);
    codec.require(piece / 2 == geometry.colour[point],
                  msgid("White stands on the triangles that point down, and Black on the others"));
    state.pieces[piece / 2] |= cell_of(point);
    if (piece % 2 == 1) state.captains[piece / 2] |= cell_of(point);
  }
  codec.seat(state.actor);
  for (const Seat seat : {light, dark}) {
    const int captains = count(state.captains[seat]);
    codec.limit_pieces(captains, Rules::captain_count);
    codec.limit_pieces(count(state.pieces[seat]) - captains, Rules::army - Rules::captain_count);
  }
  codec.require(std::max(count(state.pieces[light]), count(state.pieces[dark])) >
                    rules().settings().beaten_at,
                msgid("both sides cannot have lost"));
}

std::string BizingoGame::refusal(const State& state, const Attempt& attempt) const {
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  const Point from = attempt.points.front();
  const Point to = attempt.points.back();
  if (from == to) return tr("the piece on {} has nowhere to go", board().name(from));
  return geometry.colour[to] != state.actor
             ? tr("{} points the other way: a piece keeps to triangles like its own",
                  board().name(to))
             : tr("a piece steps to a triangle that touches its own at a corner");
}

Report BizingoGame::report(const State& before, Action action, const State& after,
                           Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (piece_on(after, action.to()) < 0) {
    report.taken = {action.to()};
    report.notices.push_back(
        tr("The piece stepped into a trap on {}, and is lost.", board().name(action.to())));
  }
  const Seat enemy = after.actor;
  const Cells spared = after.pieces[enemy] & touching(cell_of(action.to()), enemy) &
                       siege_of(after.pieces[before.actor], enemy).surrounded;
  for (const Point cell : Points(spared)) {
    report.notices.push_back(
        tr("The piece on {} is surrounded, but it takes a captain to capture it.",
           board().name(geometry.point_of_bit[enemy][cell])));
  }
  return report;
}

}  // namespace jeux::bizingo

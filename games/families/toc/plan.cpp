#include <algorithm>

#include "games/families/toc/game.hpp"

namespace jeux::toc {
namespace {

/// Spots are on a grid of 19 by 19, counted from its centre, with y downwards.
Cell turned(Cell spot, int quarters) {
  for (; quarters > 0; --quarters) spot = {-spot.y, spot.x};
  return spot;
}

/// Three cells to a square leave room for its number and the cursor. That is two cells too wide in
/// all, so the upright arms are a little narrower than their ends.
Cell cell_of(Cell spot) {
  const int inward = std::abs(spot.y) == 9 ? 0 : std::clamp(spot.x, -1, 1);
  return {28 + 3 * spot.x - inward, 9 + spot.y};
}

/// South's quarter of the track: up from its start, out to the left, and up again.
Cell track_spot(int step) {
  if (step < 8) return {-2, 9 - step};
  return step < 15 ? Cell{5 - step, 2} : Cell{-9, 16 - step};
}

}  // namespace

Board cross_board() {
  Board board = Board::numbered(track_length);
  for (const char camp : {'a', 'b', 'c', 'd'}) {
    for (const char depth : {'1', '2', '3', '4'}) board.add_place({camp, depth});
  }
  for (const char seat : {'1', '2', '3', '4'}) board.add_place(std::string("base") + seat);
  return board;
}

BoardPlan cross_plan(const Board& board, const std::vector<SeatInfo>& seats) {
  BoardPlan plan{.look = {Look::Wood, 0xd2a878}};
  plan.cells.resize(board.size());
  Line round = board.lines().front();
  round.push_back(round.front());
  plan.tracks = {{round}};
  for (Seat seat = 0; seat < seat_count; ++seat) {
    const auto at = [&](Vec place) {
      for (int quarter = 0; quarter < seat; ++quarter) place = place.across();
      return place;
    };
    const auto add = [&](Point point, Cell spot) -> Site& {
      plan.cells[point] = cell_of(turned(spot, seat));
      return plan.put(point, {at({1.0 * spot.x, 1.0 * spot.y}),
                              Form::Ring,
                              {0.94, 0.94},
                              Role::Plain,
                              no_seat,
                              board.name(point)});
    };
    for (int step = 0; step < start_of(1); ++step) add(start_of(seat) + step, track_spot(step));
    plan.assign({start_of(seat)}, Role::Start, seat);
    Line camp = points_in(camp_of(seat));
    for (int depth = 0; depth < piece_count; ++depth) add(camp[depth], {0, 8 - depth});
    plan.assign(camp, Role::Home, seat);
    camp.insert(camp.begin(), behind(start_of(seat), 2));
    plan.tracks.push_back({camp, seat});
    Site& base = add(base_of(seat), {-6, 7});
    base = {base.at, Form::Tray, {2.4, 2.4}, Role::Base, seat};
    plan.tracks.push_back({{base_of(seat), start_of(seat)}, seat});
    using enum Caption::Kind;
    plan.captions.push_back(
        {base.at + Vec{0, seat < 2 ? -1.65 : 1.65}, seats[seat].id, Title, seat});
    plan.captions.push_back(
        {at(seat % 2 == 0 ? Vec{-3.5, 9.2} : Vec{-3, 7.4}), msgid("Start"), Title, seat});
    plan.captions.push_back({at({0, seat % 2 == 0 ? 4.1 : 3.6}), msgid("Home"), Title, seat});
  }
  return plan;
}

Way TocGame::way(const State& state, Action action) const {
  const Point from = action.from();
  if (action.kind() == Enter || action.kind() == Swap) return {{from, action.to()}};
  if (action.kind() != Action::Move) return {};
  const Seat colour = state.pieces.owner(from);
  Line points{from};
  for (int steps = 1; points.back() != action.to(); ++steps) {
    points.push_back(state.card == Four ? behind(from, steps) : Pieces::ahead(colour, from, steps));
  }
  return {points};
}

}  // namespace jeux::toc

#include "games/families/circuits/spiral.hpp"

namespace jeux::circuits {
namespace {

std::vector<SeatInfo> spiral_seats(const Selection& selection) {
  const SeatInfo south{msgid("south"), Colour::White};
  const SeatInfo east{msgid("east"), Colour::Blue};
  const SeatInfo north{msgid("north"), Colour::Black};
  if (selection.has("4-players")) return {south, east, north, {msgid("west"), Colour::Red}};
  return selection.has("3-players") ? std::vector{south, east, north} : std::vector{south, north};
}

/// South's path, after so many quarter turns anticlockwise.
Line turned_path(const Board& board, const Spiral& spiral, int quarters) {
  Line path;
  for (Point corner : board.points(spiral.corners)) {
    for (int turn = 0; turn < quarters; ++turn) {
      corner = *board.at(spiral.side - 1 - board.row(corner), board.column(corner));
    }
    const Line between = path.empty() ? Line{} : *board.between(path.back(), corner);
    path.insert(path.end(), between.begin(), between.end());
    path.push_back(corner);
  }
  return path;
}

Route route_along(const Line& path, Point base, bool two_entries) {
  Route route{base, path.back(), two_entries ? path[1] : no_point};
  route.onward[base] = {path.front()};
  for (auto step = path.begin(); step != path.end(); ++step) {
    route.onward[*step] = {step + 1, path.end()};
  }
  return route;
}

/// A goal that all share belongs to nobody.
void add_track(BoardPlan& plan, const Route& route, bool own_goal) {
  const Seat seat = plan.sites[route.base].owner;
  Line path = route.onward[route.base];
  const Line& rest = route.onward[path.front()];
  path.insert(path.end(), rest.begin(), rest.end());
  plan.assign({path.front()}, Role::Start, seat);
  if (route.second_entry != no_point) plan.assign({route.second_entry}, Role::Start, seat);
  plan.assign({route.goal}, Role::Home, own_goal ? seat : no_seat);
  plan.tracks.push_back({path, seat});
}

/// An arrow on the side of a square, for a step out of it; or, on the far side, for a step into it.
void add_arrow(Layout& layout, Point square, Cell step, bool into = false) {
  const Rect area = layout.sites[square].area;
  const Cell side = into ? Cell{-step.x, -step.y} : step;
  Cell cell = area.centre();
  if (side.x != 0) cell.x = side.x > 0 ? area.x + area.width : area.x - 1;
  if (side.y != 0) cell.y = side.y > 0 ? area.y - 1 : area.y + area.height;
  const char* const level = step.x > 0 ? "→" : "←";
  const char* const upright = step.y > 0 ? "↑" : "↓";
  layout.captions.push_back({cell, step.x != 0 ? level : upright});
}

/// Marks the entries, each bend and the goal.
void draw_route(Layout& layout, const Board& board, const Route& route) {
  const auto step_from = [&](Point from) {
    const Point to = route.onward[from].front();
    return Cell{board.column(to) - board.column(from), board.row(to) - board.row(from)};
  };
  const Line corners = corners_of(board, route);
  for (const Point corner : corners) {
    if (corner != route.goal) add_arrow(layout, corner, step_from(corner));
  }
  const Cell along = step_from(corners.front());
  for (const Point entry : {corners.front(), route.second_entry}) {
    if (entry != no_point) add_arrow(layout, entry, {-along.y, along.x}, true);
  }
  layout.mark({route.goal}, Mark::Star);
}

}  // namespace

std::shared_ptr<Game> make_spiral(const Selection& selection, const Spiral& spiral) {
  const std::vector<SeatInfo> seats = spiral_seats(selection);
  Board board = Board::grid(spiral.side, spiral.side, Diagonals::None, Symmetries::None);
  Layout layout = Layout::of_squares(board, spiral.interior);
  layout.mark(board.points(spiral.refuges), Mark::Cross);
  BoardPlan plan = BoardPlan::of_squares(board, Look::Cloth, false, 1.3);
  plan.assign(board.points(spiral.refuges), Role::Refuge);
  Settings settings{.lots = race::cowries,
                    .seats = static_cast<int>(seats.size()),
                    .refuges = set_of<Bits128>(board.points(spiral.refuges)),
                    .extra_throws = selection.has("extra-throws") ? 1U << 1U | 1U << 8U : 0,
                    .throw_worth = spiral.throw_worth,
                    .victory = msgid("both pieces home")};
  int quarters = 0;
  for (const Point base : add_bases(board, layout, plan, {2, 1.05}, seats)) {
    settings.routes.push_back(
        route_along(turned_path(board, spiral, quarters), base, spiral.two_entries));
    draw_route(layout, board, settings.routes.back());
    add_track(plan, settings.routes.back(), spiral.side % 2 == 0);
    quarters += seats.size() == 2 ? 2 : 1;
  }
  return std::make_shared<CircuitGame>(Setup{selection, board, layout, seats, plan}, settings);
}

std::vector<const char*> spiral_rules(const char* path) {
  return {path,
          msgid("South starts. Throw the four cowries and count those that fall on their mouths, "
                "backs up: one, two or three are worth as much, all four 8, and none 4. Then move "
                "one piece by the whole throw, over any others. A waiting piece enters only with "
                "a 1. You must play if you can; if not, you pass."),
          msgid("Landing on opposing pieces sends them back to wait, unless they are on a refuge: "
                "one of the marked squares, which anyone may share. Your own two pieces may share "
                "any square, but do not protect each other."),
          msgid("The last square must be reached exactly.")};
}

std::vector<Variant> spiral_variants() {
  return {{"3-players", msgid("South, East and North play."), "4-players"},
          {"4-players", msgid("South, East, North and West play, each for itself.")},
          {"extra-throws", msgid("A 1, an 8 or a capture gives one more throw.")}};
}

}  // namespace jeux::circuits

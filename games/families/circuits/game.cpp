#include "games/families/circuits/game.hpp"

namespace jeux::circuits {

std::vector<Point> add_bases(Board& board, BoardPlan& plan, Vec size,
                             const std::vector<SeatInfo>& colours) {
  const Box edge = plan.bounds();
  const Vec lowest{edge.high.x + 0.4 + size.x / 2, edge.high.y - 0.4 - size.y / 2};
  const double rise = (edge.size().y - size.y - 1) / static_cast<double>(colours.size() - 1);
  std::vector<Point> bases;
  for (const SeatInfo& colour : colours) {
    bases.push_back(board.add_place("base" + std::to_string(bases.size() + 1)));
    const auto seat = static_cast<Seat>(bases.size() - 1);
    const Vec at = lowest - Vec{0, rise * seat};
    plan.put(bases.back(), {at, Form::Tray, size, Role::Base, seat});
    plan.captions.push_back(
        {at - Vec{0, size.y / 2 + 0.28}, colour.id, Caption::Kind::Title, seat});
  }
  return bases;
}

Line corners_of(const Board& board, const Route& route) {
  Line corners = route.onward[route.base];
  const Line& rest = route.onward[corners.front()];
  for (std::size_t step = 0; step + 1 < rest.size(); ++step) {
    const Point next = rest[step + 1];
    const bool in_line = board.row(next) == board.row(corners.back()) ||
                         board.column(next) == board.column(corners.back());
    if (!in_line) corners.push_back(rest[step]);
  }
  corners.push_back(route.goal);
  return corners;
}

std::string CircuitGame::token(Action action) const {
  if (!enters(action)) return GameOf::token(action);
  return (spirals() ? "" : "in-") + board().name(action.to());
}

Scene CircuitGame::table(const State& state) const {
  Scene scene(board().size());
  for (int colour = 0; colour < rules().colours(); ++colour) {
    rules().for_each_stack(state, colour, [&](Point point, int size) {
      scene.points[point].push_back(pawn_of(colour, size));
    });
  }
  for (Seat seat = 0; seat < static_cast<Seat>(seat_count()); ++seat) {
    const Seat colour = rules().colour_of(seat);
    const auto arrived = std::ranges::count(state.pieces[colour], rules().course(colour).goal());
    scene.tallies.push_back({seat, msgid("finished"), static_cast<int>(arrived)});
  }
  if (spirals()) {
    const Line corners = corners_of(board(), rules().settings().routes[state.turn.seat]);
    Words names;
    for (const Point corner : corners) names.push_back(board().name(corner));
    scene.notes.push_back(tr("Path of {}: {}", seat_name(state.turn.seat), join(names, " ")));
  }
  return scene;
}

/// The points of each colour's pieces, those in its base and on its goal among them.
void CircuitGame::encode_pieces(PositionCodec& codec, State& state) const {
  const Settings& settings = rules().settings();
  Bits128 taken = 0;
  int finished = 0;
  for (int colour = 0; colour < rules().colours(); ++colour) {
    const Route& route = settings.routes[colour];
    Rules::Spots& spots = state.pieces[colour];
    Line points(spots.begin(), spots.begin() + settings.pieces);
    codec.point_list(msgid("the pieces"), points);
    codec.shows({pawn_of(colour)}, route.base);
    codec.require(std::ssize(points) == settings.pieces,
                  msgid("each piece of a colour must be listed, even in its base"));
    for (const Point point : points) {
      codec.require(point == route.goal || !route.onward[point].empty(),
                    msgid("a piece stands on its own path"));
      codec.require(!contains(taken & ~settings.refuges, point),
                    msgid("two colours cannot share that point"));
    }
    taken |= set_of<Bits128>(points);
    std::ranges::sort(points);
    std::ranges::copy(points, spots.begin());
    finished += rules().has_finished(state, colour) ? 1 : 0;
  }
  codec.require(finished <= 1, msgid("only one side can have finished"));
}

std::string CircuitGame::obstacle(const State& state, Point from) const {
  const Seat colour = rules().colour_of(state.turn.seat);
  const Course& course = rules().course(colour);
  const std::string& name = board().name(from);
  const bool own = std::ranges::count(state.pieces[colour], from) > 0;
  const bool entry =
      spirals() && (from == course.reached(course.base(), 1) || from == course.second_entry());
  if (from == course.base() || (entry && !own)) {
    const bool waits = std::ranges::count(state.pieces[colour], course.base()) > 0;
    return waits ? tr("a piece enters only with a 1") : tr("you have no piece waiting");
  }
  if (table(state).points[from].empty()) return tr("there is no piece on {}", name);
  for (int seat = 0; seat < seat_count(); ++seat) {
    if (from == base_of(seat)) return tr("you can only enter your own pieces");
  }
  if (from == course.goal()) return tr("a piece that has finished does not move again");
  if (!own) return tr("the piece on {} is not yours", name);
  return tr("the last square, {}, must be reached exactly", board().name(course.goal()));
}

Report CircuitGame::move_report(const State& before, Action action, const State& after) const {
  const Seat colour = action.detail();
  const std::string& to = board().name(action.to());
  const std::string& from = board().name(action.from());
  const bool leaves = !spirals() && action.to() == rules().course(colour).goal();
  Report report{leaves ? tr("leaves the board from {}", from) : tr("{} to {}", from, to)};
  if (enters(action)) report.words = tr("enters on {}", to);
  if (colour != rules().colour_of(before.turn.seat)) {
    report.words = leaves ? tr("pushes an opposing piece off the board from {}", from)
                          : tr("pushes an opposing piece from {} to {}", from, to);
  } else if (action.to() == rules().course(colour).goal()) {
    report.feat = tr("finish with the piece on {}", from);
  } else if (enters(action)) {
    report.feat = tr("bring a piece in on {}", to);
  }
  for (int rival = 0; rival < rules().colours(); ++rival) {
    if (rival == colour || before.pieces[rival] == after.pieces[rival]) continue;
    report.taken = {action.to()};
    report.words = tr("{0}, taking {1}", report.words, to);
  }
  const bool joins = std::ranges::count(before.pieces[colour], action.to()) > 0;
  if (rules().settings().linked && joins && !leaves) {
    report.notices.push_back(tr("The pieces on {} are linked, and now move together.", to));
  }
  return report;
}

Way CircuitGame::way(const State& /*before*/, Action action) const {
  if (action.kind() != Action::Move) return {};
  const Line& onward = rules().settings().routes[action.detail()].onward[action.from()];
  const auto last = std::ranges::find(onward, action.to());
  Way way{{action.from()}, true};
  // A second entry is not on the count from the base.
  if (last != onward.end()) way.points.insert(way.points.end(), onward.begin(), last);
  way.points.push_back(action.to());
  return way;
}

std::vector<Entry> entries() {
  return {ashtapada_entry(), sadurangam_entry(), nyout_entry()};
}

}  // namespace jeux::circuits

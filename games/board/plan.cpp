#include "games/board/plan.hpp"

#include <algorithm>
#include <set>

namespace jeux {
namespace {

constexpr double tolerance = 1e-6;

double cross(Vec one, Vec other) {
  return one.x * other.y - one.y * other.x;
}

/// By Andrew's monotone chain.
std::vector<Vec> convex_hull(std::vector<Vec> places) {
  std::ranges::sort(places, {}, [](Vec place) { return std::pair(place.x, place.y); });
  std::vector<Vec> hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t kept = hull.size();
    for (const Vec place : places) {
      while (hull.size() >= kept + 2 &&
             cross(hull.back() - hull[hull.size() - 2], place - hull.back()) < tolerance) {
        hull.pop_back();
      }
      hull.push_back(place);
    }
    hull.pop_back();
    std::ranges::reverse(places);
  }
  return hull;
}

/// How far round an arc a place lies, as a fraction of a turn, if it is on it.
std::optional<double> turn_on(const Arc& arc, Vec place) {
  const Vec spoke = place - arc.centre;
  if (std::abs(spoke.length() - arc.radius) > tolerance) return std::nullopt;
  const double turn = std::atan2(spoke.x, -spoke.y) / (2 * std::numbers::pi) - arc.start;
  const double within = turn - std::floor(turn + tolerance);
  return within <= arc.sweep + tolerance ? std::optional(within) : std::nullopt;
}

/// The part of an arc that leads from one place to another; on a circle, the shorter way.
std::optional<Arc> arc_between(const std::vector<Arc>& arcs, Vec from, Vec to) {
  for (const Arc& arc : arcs) {
    const auto first = turn_on(arc, from);
    const auto last = turn_on(arc, to);
    if (!first || !last) continue;
    const double sweep = arc.sweep < 1 ? *last - *first : std::remainder(*last - *first, 1);
    return Arc{arc.centre, arc.radius, arc.start + *first, sweep};
  }
  return std::nullopt;
}

}  // namespace

Box Site::box() const {
  const double lift = is_triangle(form) ? size.y / (form == Form::TriangleUp ? 6 : -6) : 0;
  return Box::around(at - Vec{0, lift}, size);
}

std::vector<Vec> Site::corners() const {
  const auto [low, high] = box();
  if (form == Form::TriangleUp) return {{at.x, low.y}, high, {low.x, high.y}};
  if (form == Form::TriangleDown) return {low, {high.x, low.y}, {at.x, high.y}};
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

std::vector<Vec> Arc::flattened() const {
  const int steps = std::max(static_cast<int>(std::ceil(std::abs(sweep) * 96)), 1);
  std::vector<Vec> places;
  for (int step = 0; step <= steps; ++step) places.push_back(at(1.0 * step / steps));
  return places;
}

BoardPlan BoardPlan::of_lines(const Board& board, Look look) {
  return of_lines(board, look, Vec{line_pitch, line_pitch});
}

BoardPlan BoardPlan::of_lines(const Board& board, Look look, Vec pitch) {
  const auto evenly = [](int count, double step) {
    std::vector<double> places(count);
    for (int index = 0; index < count; ++index) places[index] = index * step;
    return places;
  };
  return of_lines(board, look, evenly(board.columns(), pitch.x), evenly(board.rows(), pitch.y));
}

BoardPlan BoardPlan::of_lines(const Board& board, Look look, const std::vector<double>& columns,
                              const std::vector<double>& rows) {
  BoardPlan plan{look};
  for (int point = 0; point < board.size(); ++point) {
    if (board.column(point) < 0) continue;
    plan.put(point, {{columns[board.column(point)], rows.back() - rows[board.row(point)]}});
  }
  for (const Line& line : board.lines()) plan.join(line);
  plan.add_coordinates(board);
  return plan;
}

BoardPlan BoardPlan::of_squares(const Board& board, Look look, bool row_one_on_top, double side) {
  BoardPlan plan{look};
  for (int point = 0; point < board.size(); ++point) {
    if (board.column(point) < 0) continue;
    const int from_top = row_one_on_top ? board.row(point) : board.rows() - 1 - board.row(point);
    plan.put(point, {{side * board.column(point), side * from_top}, Form::Square, {side, side}});
  }
  plan.add_coordinates(board, row_one_on_top);
  return plan;
}

Site& BoardPlan::put(Point point, Site site) {
  if (sites.size() <= point) sites.resize(point + 1);
  return sites[point] = std::move(site);
}

void BoardPlan::join(const Line& points) {
  for (std::size_t index = 1; index < points.size(); ++index) {
    segments.push_back({sites[points[index - 1]].at, sites[points[index]].at});
  }
}

void BoardPlan::assign(const std::vector<Point>& points, Role role, Seat owner) {
  for (const Point point : points) {
    sites[point].role = role;
    sites[point].owner = owner;
    if (role == Role::Refuge) sites[point].safe = true;
  }
}

void BoardPlan::enclose(const std::vector<Point>& points, Role role) {
  if (points.empty()) return;
  assign(points, role);
  std::vector<Vec> places(points.size());
  std::ranges::transform(points, places.begin(), [&](Point point) { return sites[point].at; });
  regions.push_back({convex_hull(places), role});
}

void BoardPlan::add_coordinates(const Board& board, bool letters_on_top) {
  using enum Caption::Kind;
  std::erase_if(captions, [](const Caption& old) { return old.kind == Column || old.kind == Row; });
  const Box edge = bounds().grown(0.3);
  std::set<int> columns;
  std::set<int> rows;
  for (int point = 0; point < board.size(); ++point) {
    if (board.column(point) < 0) continue;
    const Vec middle = sites[point].box().centre();
    if (columns.insert(board.column(point)).second) {
      captions.push_back({{middle.x, letters_on_top ? edge.low.y : edge.high.y},
                          Board::column_name(board.column(point)),
                          Column});
    }
    if (rows.insert(board.row(point)).second) {
      captions.push_back({{edge.low.x, middle.y}, std::to_string(board.row(point) + 1), Row});
    }
  }
}

Box BoardPlan::bounds() const {
  Box all = sites.front().box();
  const auto include = [&](Vec place, double room) {
    all = all.joined(Box{place, place}.grown(room));
  };
  for (const Site& site : sites) all = all.joined(site.box());
  for (const Arc& arc : arcs) {
    for (const Vec place : arc.flattened()) include(place, 0);
  }
  for (const Region& region : regions) {
    for (const Vec corner : region.outline) include(corner, 0);
  }
  for (const Caption& caption : captions) include(caption.at, 0.1);
  return all;
}

std::vector<Vec> BoardPlan::course(const Way& way) const {
  std::vector<Vec> places;
  for (const Point point : way.points) {
    const Vec next = sites[point].at;
    if (way.curved && !places.empty()) {
      if (const auto arc = arc_between(arcs, places.back(), next)) {
        const std::vector<Vec> bend = arc->flattened();
        places.insert(places.end(), bend.begin() + 1, bend.end() - 1);
      }
    }
    places.push_back(next);
  }
  return places;
}

BoardPlan BoardPlan::turned_round() const {
  BoardPlan turned = *this;
  const Vec twice_centre = bounds().centre() * 2;
  const auto turn = [&](Vec& place) { place = twice_centre - place; };
  for (Site& site : turned.sites) {
    turn(site.at);
    if (is_triangle(site.form)) {
      site.form = site.form == Form::TriangleUp ? Form::TriangleDown : Form::TriangleUp;
    }
  }
  for (Segment& segment : turned.segments) {
    turn(segment.from);
    turn(segment.to);
  }
  for (Arc& arc : turned.arcs) {
    turn(arc.centre);
    arc.start += 0.5;
  }
  for (Region& region : turned.regions) std::ranges::for_each(region.outline, turn);
  for (Caption& caption : turned.captions) turn(caption.at);
  Cell last;
  for (const Cell cell : cells) last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
  for (Cell& cell : turned.cells) cell = {last.x - cell.x, last.y - cell.y};
  return turned;
}

}  // namespace jeux

#include "src/ui/render/grid.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "base/wrapping.hpp"
#include "src/ui/render/grid_captions.hpp"
#include "src/ui/render/grid_scales.hpp"

namespace jeux::ui::render {
namespace {

/// Halves go to the even cell, so that a mirror image is rounded alike.
int rounded_cell(double place) {
  return static_cast<int>(std::lrint(std::round(place * 1000) / 1000));
}

Berth berth_of(const Site& site, Cell centre, Vec scale) {
  if (is_triangle(site.form)) centre.y -= triangle_round({}, site, scale).centre().y;
  if (site.form != Form::Square && site.form != Form::Pit && site.form != Form::Tray)
    return {{centre.x - 1, centre.y, 3, 1}};
  // From side to side. Squares share their sides, and pits have their own.
  Cell span{rounded_cell(site.size.x * scale.x), rounded_cell(site.size.y * scale.y)};
  if (site.form != Form::Square) {
    span = {
        std::max(static_cast<int>(site.size.x * scale.x / 2) * 2, site.form == Form::Tray ? 6 : 4),
        std::max(static_cast<int>(site.size.y * scale.y - 0.01), 2)};
  }
  if (span.y < 2) return {{centre.x - 1, centre.y, std::max(span.x, 3), 1}};
  return {{centre.x - span.x / 2 + 1, centre.y - span.y / 2 + 1, span.x - 1, span.y - 1}, true};
}

std::vector<Berth> berths_of(const BoardPlan& plan, const GridScale& scale) {
  // From a site near the middle, so that a symmetric board stays so.
  const Vec middle = plan.bounds().centre();
  const Vec origin = std::ranges::min(plan.sites, {},
                                      [&](const Site& site) { return (site.at - middle).length(); })
                         .box()
                         .centre();
  std::vector<Berth> berths;
  for (std::size_t point = 0; point < plan.sites.size(); ++point) {
    const Vec place = plan.sites[point].box().centre() - origin;
    const Vec cell = scale.hints ? Vec{plan.cells[point].x * scale.hints->x,
                                       plan.cells[point].y * scale.hints->y}
                                 : Vec{place.x * scale.cells.x, place.y * scale.cells.y};
    berths.push_back(
        berth_of(plan.sites[point], {rounded_cell(cell.x), rounded_cell(cell.y)}, scale.cells));
  }
  // Rounding would leave a store out of line with the rows of pits that it spans.
  Rect rows = berths.front().area;
  for (std::size_t point = 0; point < berths.size(); ++point) {
    Rect& area = berths[point].area;
    if (plan.sites[point].role == Role::Store) {
      area = {area.x, rows.y, area.width, rows.height};
    } else {
      rows = rows.joined(area);
    }
  }
  return berths;
}

bool any_two(const std::vector<Berth>& berths, const auto& clash) {
  for (std::size_t one = 0; one < berths.size(); ++one) {
    for (std::size_t other = 0; other < berths.size(); ++other) {
      if (one != other && clash(berths[one], berths[other])) return true;
    }
  }
  return false;
}

/// Two sites may share the cell between them, which only a cursor fills.
bool is_clear(const BoardPlan& plan, const Grid& grid) {
  const auto too_short = [&](const Segment& line) {
    const Cell from = grid.cell_of(plan, line.from);
    const Cell to = grid.cell_of(plan, line.to);
    return std::abs(from.x - to.x) < 4 && std::abs(from.y - to.y) < 2;
  };
  const auto clash = [](const Berth& one, const Berth& other) {
    return (one.framed && one.area.width < 3) ||
           one.outer().meets(other.framed ? other.area : other.area.grown({-1, 0}));
  };
  return !any_two(grid.berths, clash) &&
         (!plan.cells.empty() || std::ranges::none_of(plan.segments, too_short));
}

bool has_room_for_labels(const BoardPlan& plan, const std::vector<Berth>& berths) {
  bool any = false;
  for (std::size_t point = 0; point < berths.size(); ++point) {
    any = any || width_of(plan.sites[point].label) > 1;
    if (width_of(plan.sites[point].label) > berths[point].area.width) return false;
  }
  return !any || !any_two(berths, [](const Berth& one, const Berth& other) {
    return one.area.meets(other.area);
  });
}

/// Where all the points are far apart, their pieces are three rows high.
void widen_points(const BoardPlan& plan, std::vector<Berth>& berths) {
  std::vector<Berth> wider = berths;
  for (std::size_t point = 0; point < berths.size(); ++point) {
    if (plan.sites[point].form <= Form::Ring) wider[point].area = berths[point].area.grown({2, 1});
  }
  const auto crowd = [](const Berth& one, const Berth& other) {
    return !one.framed && one.area.grown({2, 1}).meets(other.outer());
  };
  if (!any_two(wider, crowd)) berths = wider;
}

void move_to_origin(Grid& grid, Rect all) {
  for (const Berth& berth : grid.berths) all = all.joined(berth.outer());
  for (const auto& [start, text] : grid.captions)
    all = all.joined({start.x, start.y, width_of(text), 1});
  for (Berth& berth : grid.berths) berth.area = berth.area.moved({-all.x, -all.y});
  for (auto& [start, text] : grid.captions) start = {start.x - all.x, start.y - all.y};
  grid.size = {all.width, all.height};
}

std::optional<Grid> grid_at(const BoardPlan& plan, const GridScale& scale, Cell room,
                            bool wide_points) {
  Grid grid{scale.cells, berths_of(plan, scale)};
  if (!is_clear(plan, grid)) return std::nullopt;
  grid.labelled = has_room_for_labels(plan, grid.berths);
  grid.merit = scale.merit * (grid.labelled ? 1 : 0.3);
  if (wide_points) widen_points(plan, grid.berths);
  Rect figure = grid.berths[plan.sites.size() / 2].area;
  for (std::size_t point = 0; point < plan.sites.size(); ++point) {
    if (plan.sites[point].form != Form::Tray) figure = figure.joined(grid.berths[point].outer());
    if (is_triangle(plan.sites[point].form))
      figure = figure.joined(
          triangle_round(grid.berths[point].area.centre(), plan.sites[point], grid.scale));
    // A label of two figures pushes the cursor a cell to the left.
    if (!grid.berths[point].framed && grid.labelled && plan.sites[point].label.size() > 1)
      figure = figure.joined(grid.berths[point].area.moved({-1, 0}));
  }
  for (const Arc& arc : plan.arcs) {
    for (int step = 0; step <= 12; ++step) {
      const Cell cell = grid.cell_of(plan, arc.at(step / 12.0));
      figure = figure.joined({cell.x, cell.y});
    }
  }
  grid.captions = place_captions(plan, grid, figure, room);
  move_to_origin(grid, figure);
  return grid;
}

}  // namespace

Vec Grid::locate(const BoardPlan& plan, Vec place) const {
  // Shepard's interpolation: each site has its say, and the nearest nearly all of it.
  Vec sum;
  double weights = 0;
  for (std::size_t point = 0; point < berths.size(); ++point) {
    const Vec offset = place - plan.sites[point].at;
    const double squared = offset.x * offset.x + offset.y * offset.y + 1e-9;
    const Cell centre = berths[point].area.centre();
    sum = sum + Vec{centre.x + offset.x * scale.x, centre.y + offset.y * scale.y} *
                    (1 / (squared * squared));
    weights += 1 / (squared * squared);
  }
  return sum * (1 / weights);
}

Cell Grid::cell_of(const BoardPlan& plan, Vec place) const {
  const Vec cell = locate(plan, place);
  return {rounded_cell(cell.x), rounded_cell(cell.y)};
}

Rect triangle_round(Cell berth, const Site& site, Vec scale) {
  const int rows = rounded_cell(site.size.y * scale.y);
  const int above = site.form == Form::TriangleUp ? 2 * rows / 3 : rows - 1 - 2 * rows / 3;
  return {berth.x - 2 * rows + 1, berth.y - above, 4 * rows - 1, rows};
}

Grid fit_grid(const BoardPlan& plan, Cell room) {
  const std::vector<GridScale> scales = grid_scales(plan);
  Box sites{plan.sites.front().at, plan.sites.front().at};
  for (const Site& site : plan.sites) sites = sites.joined({site.at, site.at});
  std::optional<Grid> best;
  for (const GridScale& scale : scales) {
    if (best && best->merit >= scale.merit) break;
    if (sites.size().x * scale.cells.x > room.x || sites.size().y * scale.cells.y > room.y)
      continue;
    // Only a large window has rows to spare for wide points.
    for (const bool wide_points : {room.y > 22, false}) {
      std::optional<Grid> grid = grid_at(plan, scale, room, wide_points);
      const bool fits = grid && grid->size.x <= room.x && grid->size.y <= room.y;
      if (fits && (!best || grid->merit > best->merit)) best = grid;
      if (!grid || !wide_points) break;
    }
  }
  for (auto scale = scales.rbegin(); !best && scale != scales.rend(); ++scale) {
    best = grid_at(plan, *scale, room, false);
    if (best) best->merit = 0;
  }
  return best.value();
}

}  // namespace jeux::ui::render

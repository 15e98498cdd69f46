#include "src/ui/render/grid_scales.hpp"

#include <algorithm>
#include <cmath>

namespace jeux::ui::render {
namespace {

/// Cells to the unit. Beyond this, a board would only gain empty space.
constexpr Vec largest_scale{12, 6};

bool is_whole(double number) {
  return std::abs(number - std::round(number)) < 0.02;
}

/// Trays and stores lie beside the board, and keep no step with it.
bool keeps_step(const Site& site) {
  return site.form != Form::Tray && site.role != Role::Store && site.role != Role::Base;
}

std::vector<double> scales_along(const BoardPlan& plan, double Vec::*axis) {
  const double step = pitch_of(plan, axis).value_or(4);
  std::vector<double> scales;
  for (int cells = 1; cells / step <= largest_scale.*axis + 0.01; ++cells)
    scales.push_back(cells / step);
  return scales;
}

/// The length of a unit in widths of a cell. Only pits and a few squares gain by being stretched.
double merit_of(const BoardPlan& plan, Vec cells) {
  const auto [lesser, greater] = std::minmax({cells.x, 2 * cells.y});
  const double stretch = greater / lesser;
  const bool pits = plan.sites.front().form == Form::Pit;
  const bool few_squares = plan.sites.front().form == Form::Square && plan.sites.size() < 40;
  const double gain = (pits ? 0.35 : 0) + (few_squares ? 0.15 : 0) - 0.05;
  return lesser * std::pow(stretch, gain) * (stretch > 1.7 ? 0.6 : 1);
}

/// A piece is off the middle of a square that is an odd number of cells wide, and slashes are
/// uneven on a slant that does not cross a whole number of cells in each row.
double evenness_of(const BoardPlan& plan, Vec cells) {
  const Site& site = plan.sites[plan.sites.size() / 2];
  if (site.form == Form::Square) {
    // A label and a piece have a row each.
    const bool suits = is_whole(site.size.y * cells.y / 2) == site.label.empty();
    return (is_whole(site.size.x * cells.x / 2) ? 1 : 0.92) * (suits ? 1 : 0.62);
  }
  const auto uneven = std::ranges::count_if(plan.segments, [&](const Segment& segment) {
    const Vec run = segment.to - segment.from;
    return std::abs(run.y) > 0.01 && !is_whole(run.x * cells.x / (run.y * cells.y));
  });
  return uneven > 0 ? 0.85 : 1;
}

void add_hinted(std::vector<GridScale>& scales, const BoardPlan& plan) {
  Box places{plan.sites.front().at, plan.sites.front().at};
  Box hints{{1e9, 1e9}, {-1e9, -1e9}};
  for (std::size_t point = 0; point < plan.cells.size(); ++point) {
    const Vec hint{1.0 * plan.cells[point].x, 1.0 * plan.cells[point].y};
    places = places.joined({plan.sites[point].at, plan.sites[point].at});
    hints = hints.joined({hint, hint});
  }
  for (const Vec times : {Vec{3, 3}, Vec{2, 2}, Vec{1, 1}, Vec{2.0 / 3, 1}}) {
    const Vec cells{times.x * hints.size().x / places.size().x,
                    times.y * hints.size().y / places.size().y};
    // Hints are there because rounding spoils the figure.
    scales.push_back({cells, times, (times.x == times.y ? 1.4 : 1.1) * merit_of(plan, cells)});
  }
}

}  // namespace

std::optional<double> pitch_of(const BoardPlan& plan, double Vec::*axis) {
  std::vector<double> places;
  for (const Site& site : plan.sites) {
    if (keeps_step(site)) places.push_back(site.box().centre().*axis);
  }
  std::ranges::sort(places);
  double least = 0;
  for (std::size_t index = 1; index < places.size(); ++index) {
    const double gap = places[index] - places[index - 1];
    if (gap > 0.01 && (least == 0 || gap < least)) least = gap;
  }
  for (const double pitch : {least, least / 2}) {
    const auto in_step = [&](double place) { return is_whole((place - places.front()) / pitch); };
    if (pitch >= 0.45 && std::ranges::all_of(places, in_step)) return pitch;
  }
  return std::nullopt;
}

std::vector<GridScale> grid_scales(const BoardPlan& plan) {
  std::vector<GridScale> scales;
  const std::vector<double> downs = scales_along(plan, &Vec::y);
  for (const double across : scales_along(plan, &Vec::x)) {
    for (const double down : downs) {
      if (across < 0.9 * down || across > 5 * down) continue;
      // Triangles tile only where their slants cross two cells in each row.
      const Site& site = plan.sites.front();
      if (is_triangle(site.form) && std::abs(site.size.x * across - 4 * site.size.y * down) > 0.1)
        continue;
      scales.push_back({{across, down},
                        std::nullopt,
                        merit_of(plan, {across, down}) * evenness_of(plan, {across, down})});
    }
  }
  if (!plan.cells.empty()) add_hinted(scales, plan);
  std::ranges::stable_sort(scales, std::greater(), &GridScale::merit);
  return scales;
}

}  // namespace jeux::ui::render

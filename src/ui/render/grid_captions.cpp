#include "src/ui/render/grid_captions.hpp"

#include <algorithm>
#include <cmath>

#include "base/wrapping.hpp"

namespace jeux::ui::render {
namespace {

/// A coordinate is in line with the sites that it names, wherever rounding has put them.
Rect coordinate_place(const BoardPlan& plan, const Grid& grid, const Caption& caption,
                      Rect figure) {
  const bool column = caption.kind == Caption::Kind::Column;
  const auto named = std::ranges::min_element(plan.sites, {}, [&](const Site& site) {
    const Vec gap = site.box().centre() - caption.at;
    return 1000 * std::abs(column ? gap.x : gap.y) + gap.length();
  });
  Cell site = grid.berths[named - plan.sites.begin()].area.centre();
  if (is_triangle(named->form)) site = triangle_round(site, *named, grid.scale).centre();
  const int width = width_of(caption.text);
  if (column) {
    return {site.x - (width - 1) / 2,
            caption.at.y < named->at.y ? figure.y - 1 : figure.last().y + 1, width, 1};
  }
  return {caption.at.x < named->at.x ? figure.x - width - 1 : figure.last().x + 2, site.y, width,
          1};
}

/// Whether it is a name, and in the column of a point.
bool names_in_line(const BoardPlan& plan, const Caption& caption) {
  return caption.kind == Caption::Kind::Name &&
         std::ranges::any_of(plan.sites, [&](const Site& site) {
           return std::abs(site.at.x - caption.at.x) < 0.01;
         });
}

/// The nearest place that will do, within a few cells.
std::optional<Rect> free_place(Rect wanted, Cell reach, const auto& will_do) {
  std::optional<Rect> best;
  int least = 0;
  for (int y = -reach.y; y <= reach.y; ++y) {
    for (int x = -reach.x; x <= reach.x; ++x) {
      const Rect place = wanted.moved({x, y});
      const int distance = x * x + 4 * y * y;
      if ((best && distance >= least) || !will_do(place)) continue;
      best = place;
      least = distance;
    }
  }
  return best;
}

/// A word that touched a label would be read with it.
Rect kept_clear(const Berth& berth) {
  return berth.framed ? berth.outer() : berth.area.joined(berth.area.moved({-1, 0}));
}

}  // namespace

std::vector<Inscription> place_captions(const BoardPlan& plan, const Grid& grid, Rect figure,
                                        Cell room) {
  std::vector<Rect> taken;
  Rect all = figure;
  for (const Berth& berth : grid.berths) {
    taken.push_back(kept_clear(berth));
    all = all.joined(berth.outer());
  }
  const Rect sites = all;
  std::vector<Inscription> inscriptions;
  for (const Caption& caption : plan.captions) {
    const bool coordinate =
        caption.kind == Caption::Kind::Column || caption.kind == Caption::Kind::Row;
    const int width = width_of(caption.text);
    const Cell middle = grid.cell_of(plan, caption.at);
    const int row = std::clamp(middle.y, sites.y - 1, sites.last().y + 1);
    const Rect wanted = coordinate ? coordinate_place(plan, grid, caption, figure)
                                   : Rect{middle.x - (width - 1) / 2, row, width, 1};
    const auto will_do = [&](Rect place) {
      const bool fits = all.joined(place).width <= room.x && all.joined(place).height <= room.y;
      return (fits || coordinate) &&
             std::ranges::none_of(taken, [&](Rect other) { return other.meets(place); });
    };
    // A coordinate, or the name of a pit, that was moved would name the wrong points.
    const bool fixed =
        coordinate || (caption.kind == Caption::Kind::Name && grid.berths.front().framed);
    // One that stands straight above or below the figure would be pushed on to its outline.
    const int rows =
        (row < sites.y || row > sites.last().y) && names_in_line(plan, caption) ? 0 : 2;
    std::optional<Rect> place = free_place(wanted, fixed ? Cell{} : Cell{6, rows}, will_do);
    // Nor can a point do without its name, though the board be too large with it.
    if (!place && caption.kind == Caption::Kind::Name) place = wanted;
    if (!place) continue;
    all = all.joined(*place);
    inscriptions.push_back({{place->x, place->y}, caption.text});
    const int margin = fixed ? 3 : 1;
    taken.push_back(place->grown({coordinate ? 0 : margin, 0}));
  }
  return inscriptions;
}

}  // namespace jeux::ui::render

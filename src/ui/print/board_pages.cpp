#include <algorithm>
#include <cmath>

#include "base/translation.hpp"
#include "src/ui/print/pages.hpp"
#include "src/ui/render/picture.hpp"

namespace jeux::ui::print {
namespace {

using Axis = double Vec::*;

/// Where a cut across an axis meets no point: in the gaps between sites, or where they touch.
std::vector<double> clear_cuts(const BoardPlan& plan, Axis axis) {
  std::vector<std::pair<double, double>> spans;
  for (const Site& site : plan.sites) {
    const Box box = site.form == Form::Dot ? Box::around(site.at, {0.4, 0.4}) : site.box();
    spans.emplace_back(box.low.*axis, box.high.*axis);
  }
  std::ranges::sort(spans);
  std::vector<double> cuts;
  double reached = spans.front().second;
  for (const auto& [low, high] : spans) {
    if (low > reached - 1e-6) cuts.push_back((low + reached) / 2);
    reached = std::max(reached, high);
  }
  return cuts;
}

/// The edges, and between them the clear cuts that come nearest to making even parts.
std::vector<double> divided(const BoardPlan& plan, Axis axis, int parts) {
  const Box frame = render::frame_of(plan);
  const std::vector<double> cuts = clear_cuts(plan, axis);
  std::vector<double> edges{frame.low.*axis};
  for (int part = 1; part < parts && !cuts.empty(); ++part) {
    const double even = between(frame.low, frame.high, 1.0 * part / parts).*axis;
    const double cut = std::ranges::min(cuts, {}, [&](double at) { return std::abs(at - even); });
    if (cut > edges.back()) edges.push_back(cut);
  }
  edges.push_back(frame.high.*axis);
  return edges;
}

double widest_part(const std::vector<double>& edges) {
  double widest = 0;
  for (std::size_t part = 1; part < edges.size(); ++part) {
    widest = std::max(widest, edges[part] - edges[part - 1]);
  }
  return widest;
}

Spread best_spread(const BoardPlan& plan, Paper paper, int sheets) {
  Spread best;
  for (const Paper way : {paper, paper.turned()}) {
    for (int columns = 1; columns <= sheets; ++columns) {
      Spread spread{way, divided(plan, &Vec::x, columns), divided(plan, &Vec::y, sheets / columns)};
      spread.scale = std::min(way.area().x / widest_part(spread.across),
                              way.area().y / widest_part(spread.down));
      if (spread.scale > best.scale) best = spread;
    }
  }
  return best;
}

/// Whites out what lies beyond a window, but for a millimetre that forgives the scissors.
void crop(render::Drawing& page, Box window, Vec paper) {
  const Box kept = window.grown(1);
  std::erase_if(page.shapes,
                [&](const render::Shape& shape) { return !shape.bounds().overlaps(kept); });
  for (const Box margin : {Box{{}, {paper.x, kept.low.y}}, Box{{0, kept.high.y}, paper},
                           Box{{}, {kept.low.x, paper.y}}, Box{{kept.high.x, 0}, paper}}) {
    page.fill(render::Layer::Ground, render::rounded(margin), blank_paper);
  }
}

void add_seam(render::Drawing& page, Vec from, Vec to) {
  const int dashes = static_cast<int>((to - from).length() / 3);
  for (int dash = 0; dash < dashes; ++dash) {
    const render::Path path{
        {between(from, to, 1.0 * dash / dashes), between(from, to, (dash + 0.5) / dashes)}};
    page.stroke(render::Layer::Mark, path, render::rgb(0x777777), 0.3);
  }
}

/// One sheet's part of the board, with a dashed line along each edge that meets another sheet.
render::Drawing part_of(const render::Drawing& board, const Spread& spread, std::size_t column,
                        std::size_t row) {
  const Box part{{spread.across[column], spread.down[row]},
                 {spread.across[column + 1], spread.down[row + 1]}};
  const Box window =
      Box::around(Paper::corner + spread.paper.area() * 0.5, part.size() * spread.scale);
  render::Drawing page;
  page.place(board, window.low - part.low * spread.scale, spread.scale);
  if (spread.sheets() > 1) crop(page, window, spread.paper.size);
  const auto [low, high] = window;
  if (column > 0) add_seam(page, low, {low.x, high.y});
  if (row > 0) add_seam(page, low, {high.x, low.y});
  if (column + 2 < spread.across.size()) add_seam(page, {high.x, low.y}, high);
  if (row + 2 < spread.down.size()) add_seam(page, {low.x, high.y}, high);
  return page;
}

}  // namespace

Spread on_one_sheet(const BoardPlan& plan, Paper paper) {
  return best_spread(plan, paper, 1);
}

Spread at_playable_size(const BoardPlan& plan, Paper paper) {
  // A board with too few clear cuts would gain nothing by more.
  constexpr int most_sheets = 9;
  for (int sheets = 1;; ++sheets) {
    Spread spread = best_spread(plan, paper, sheets);
    if (spread.piece_diameter() >= smallest_piece || sheets == most_sheets) return spread;
  }
}

Pages board_pages(const Game& game, const Spread& spread, const render::Theme& theme) {
  const render::Drawing board = render::draw_empty_board(game.plan(), game.seats(), theme);
  const std::size_t columns = spread.across.size() - 1;
  Pages pages;
  for (std::size_t index = 0; index < spread.sheets(); ++index) {
    const std::string remark =
        spread.sheets() == 1
            ? tr(game.entry().origin)
            : tr("Sheet {} of {}. Cut along the dashed edges, and tape the sheets together.",
                 index + 1, spread.sheets());
    pages.push_back(sheet(game, spread.paper, remark,
                          part_of(board, spread, index % columns, index / columns)));
  }
  return pages;
}

}  // namespace jeux::ui::print

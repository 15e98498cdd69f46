#include <algorithm>

#include "base/translation.hpp"
#include "src/ui/print/artwork.hpp"
#include "src/ui/print/pages.hpp"

namespace jeux::ui::print {
namespace {

Vector joined_area(const Spread& spread) {
  return {spread.paper.area().x * spread.columns, spread.paper.area().y * spread.rows};
}

Spread best_spread(const Diagram& diagram, Paper paper, int sheets) {
  Spread best;
  for (const Paper way : {paper, paper.turned()}) {
    for (int columns = 1; columns <= sheets; ++columns) {
      Spread spread{way, columns, sheets / columns};
      const Vector area = joined_area(spread);
      spread.scale = std::min(area.x / diagram.size.x, area.y / diagram.size.y);
      if (spread.scale > best.scale) best = spread;
    }
  }
  return best;
}

/// A dashed line along each edge that meets another sheet.
void draw_seams(Svg& svg, const Spread& spread, int column, int row) {
  constexpr Pen seam{.line = Tone::Grey, .width = 0.3, .dashed = true};
  const Vector low = Paper::corner;
  const Vector high = low + spread.paper.area();
  if (column > 0) svg.polyline({low, {low.x, high.y}}, seam);
  if (row > 0) svg.polyline({low, {high.x, low.y}}, seam);
  if (column + 1 < spread.columns) svg.polyline({{high.x, low.y}, high}, seam);
  if (row + 1 < spread.rows) svg.polyline({{low.x, high.y}, high}, seam);
}

}  // namespace

Spread on_one_sheet(const Diagram& diagram, Paper paper) {
  return best_spread(diagram, paper, 1);
}

Spread at_playable_size(const Diagram& diagram, Paper paper) {
  for (int sheets = 1;; ++sheets) {
    const Spread spread = best_spread(diagram, paper, sheets);
    if (spread.piece_diameter() >= smallest_piece) return spread;
  }
}

Words board_pages(const Game& game, const Diagram& diagram, const Spread& spread) {
  const Svg board = draw_diagram(diagram);
  const Vector area = spread.paper.area();
  const Vector origin = Paper::corner + (joined_area(spread) - diagram.size * spread.scale) * 0.5;
  const int sheets = spread.columns * spread.rows;
  Words pages;
  for (int index = 0; index < sheets; ++index) {
    const int column = index % spread.columns;
    const int row = index / spread.columns;
    Svg placed;
    placed.add(board, origin - Vector{column * area.x, row * area.y}, spread.scale);
    if (sheets == 1) return {sheet(game, spread.paper, tr(game.entry().origin), placed)};
    Svg part;
    part.add_cropped(placed, Paper::corner - Vector{1, 1}, area + Vector{2, 2});
    draw_seams(part, spread, column, row);
    pages.push_back(
        sheet(game, spread.paper,
              tr("Sheet {} of {}. Cut along the dashed edges, and tape the sheets together.",
                 index + 1, sheets),
              part));
  }
  return pages;
}

}  // namespace jeux::ui::print

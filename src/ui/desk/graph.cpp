#include "src/ui/desk/graph.hpp"

#include <algorithm>
#include <cmath>

#include "base/console.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::desk {
namespace {

void draw_bar(render::Canvas& canvas, int x, int rows, double worth) {
  const std::u32string_view heights = ascii_only() ? U" __..::##" : U" ▁▂▃▄▅▆▇█";
  const int eighths = std::max(static_cast<int>(std::lround(worth * rows * 8)), 1);
  for (int row = 0; row < rows; ++row) {
    const int filled = std::clamp(eighths - 8 * row, 0, 8);
    if (filled > 0) canvas.put({x, rows - row}, {heights[filled], render::Ink::Accent});
  }
}

}  // namespace

render::Canvas draw_graph(const Graph& graph, Cell room, tui::SpotMap& spots) {
  const int width = room.x;
  const int rows = 2 * std::clamp(room.y / 7, 2, 5);
  const std::size_t length = graph.length;
  render::Canvas canvas({width, rows + 2});
  canvas.write({}, tui::fitted(tr("Outlook for {}", subject(*graph.game, graph.side)), width),
               render::Ink::Faint);
  // The actions of each column. In a short game, neighbours have the same one.
  const auto start = [&](int x) { return x * length / width; };
  const auto end = [&](int x) { return std::min(std::max(start(x + 1), start(x) + 1), length); };
  auto next = graph.review->choices().begin();
  double worth = 1.0 / std::max(graph.game->seat_count(), 2);
  for (int x = 0; x < width; ++x) {
    canvas.put({x, rows / 2}, {U'_', render::Ink::Faint});
    std::size_t clicked = end(x);
    for (; next != graph.review->choices().end() && next->first < end(x); ++next) {
      worth = next->second.played.outlook(*graph.game, graph.side).value_or(worth);
      if (next->second.grade < analysis::Grade::Mistake) continue;
      canvas.put({x, rows + 1}, {U'?', render::Ink::Warning});
      clicked = next->first;
    }
    if (start(x) < graph.review->length()) draw_bar(canvas, x, rows, worth);
    spots.add({tui::Spot::Step, static_cast<int>(clicked)}, {x, 1, 1, rows + 1});
  }
  int current = 0;
  while (current + 1 < width && end(current) <= graph.step) ++current;
  canvas.put({current, rows + 1}, {U'^', render::Ink::Strong});
  return canvas;
}

}  // namespace jeux::ui::desk

#include "src/ui/tui/graph.hpp"

#include <algorithm>
#include <cmath>

#include "base/console.hpp"
#include "base/translation.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::tui {
namespace {

constexpr int graph_rows = 4;

void draw_bar(render::Canvas& canvas, int x, double worth) {
  const std::u32string_view heights = ascii_only() ? U" __..::##" : U" ▁▂▃▄▅▆▇█";
  const int eighths = std::max(static_cast<int>(std::lround(worth * graph_rows * 8)), 1);
  for (int row = 0; row < graph_rows; ++row) {
    const int filled = std::clamp(eighths - 8 * row, 0, 8);
    if (filled > 0) canvas.put({x, graph_rows - row}, {heights[filled], render::Ink::Accent});
  }
}

}  // namespace

render::Canvas draw_graph(const Game& game,
                          const std::map<std::size_t, analysis::Judgement>& judgements,
                          std::size_t length, std::size_t step, int width) {
  render::Canvas canvas({width, graph_rows + 2});
  canvas.write({}, fitted(tr("Outlook for {}", game.seat_name(0)), width), render::Ink::Faint);
  // The first action of each column.
  const auto start = [&](int x) { return x * length / width; };
  const std::size_t judged = judgements.empty() ? 0 : judgements.rbegin()->first + 1;
  auto next = judgements.begin();
  double worth = 0.5;
  for (int x = 0; x < width; ++x) {
    canvas.put({x, graph_rows / 2}, {U'_', render::Ink::Faint});
    for (; next != judgements.end() && next->first < std::max(start(x + 1), start(x) + 1); ++next) {
      worth = next->second.worth_for(game, 0).value_or(worth);
      if (next->second.grade >= analysis::Judgement::Grade::Mistake)
        canvas.put({x, graph_rows + 1}, {U'?', render::Ink::Warning});
    }
    if (start(x) < judged) draw_bar(canvas, x, worth);
  }
  int current = 0;
  while (current + 1 < width && start(current) + 1 < step) ++current;
  canvas.put({current, graph_rows + 1}, {U'^', render::Ink::Strong});
  return canvas;
}

}  // namespace jeux::ui::tui

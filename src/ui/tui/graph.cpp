#include "src/ui/tui/graph.hpp"

#include <algorithm>
#include <cmath>

#include "base/console.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::tui {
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

render::Canvas draw_graph(const Game& game, const Judgements& judgements, std::size_t length,
                          std::size_t step, Cell room, SpotMap& spots) {
  const int width = room.x;
  const int rows = 2 * std::clamp(room.y / 7, 2, 5);
  render::Canvas canvas({width, rows + 2});
  canvas.write({}, fitted(tr("Outlook for {}", subject(game, 0)), width), render::Ink::Faint);
  // The actions of each column. In a short game, neighbours have the same one.
  const auto start = [&](int x) { return x * length / width; };
  const auto end = [&](int x) { return std::min(std::max(start(x + 1), start(x) + 1), length); };
  const std::size_t judged = judgements.empty() ? 0 : judgements.rbegin()->first + 1;
  auto next = judgements.begin();
  double worth = 0.5;
  for (int x = 0; x < width; ++x) {
    canvas.put({x, rows / 2}, {U'_', render::Ink::Faint});
    std::size_t clicked = end(x);
    for (; next != judgements.end() && next->first < end(x); ++next) {
      worth = next->second.worth_for(game, 0).value_or(worth);
      if (next->second.grade < analysis::Judgement::Grade::Mistake) continue;
      canvas.put({x, rows + 1}, {U'?', render::Ink::Warning});
      clicked = next->first + 1;
    }
    if (start(x) < judged) draw_bar(canvas, x, rows, worth);
    spots.add({Spot::Step, static_cast<int>(clicked)}, {x, 1, 1, rows + 1});
  }
  int current = 0;
  while (current + 1 < width && end(current) < step) ++current;
  canvas.put({current, rows + 1}, {U'^', render::Ink::Strong});
  return canvas;
}

}  // namespace jeux::ui::tui

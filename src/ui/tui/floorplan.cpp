#include "src/ui/tui/floorplan.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/translation.hpp"
#include "base/wrapping.hpp"

namespace jeux::ui::tui {
namespace {

constexpr int least_panel_width = 22;
/// Five dice, each with its own sides.
constexpr int usual_panel_width = 26;

int remark_rows_in(Cell window) {
  return window.y >= 30 ? 3 : 2;
}

Floorplan plan_beside(const Game& game, const render::Style& style, bool turned, Cell window,
                      int panel_width) {
  const int footer = prompt_rows + remark_rows_in(window);
  const int reserved = panel_width + (window.x >= 100 ? 4 : 2);
  Floorplan plan{{game, style, {window.x - reserved, window.y - footer}, turned}};
  const Cell size = plan.view.size();
  // Five real dice need more than a list of turns does.
  const int widest = window.y >= 30 && game.has_chance() ? 50 : 36;
  plan.frame =
      framed(window, {std::max(size.x + least_panel_width + 2, 60), std::max(size.y + 3, 20)},
             {std::max(size.x + widest + 4, 80), std::max(size.y + 2, 36) + footer});
  const int rows = plan.frame.height - prompt_rows;
  const int body = std::max(rows - (rows - size.y >= 5 ? 3 : remark_rows_in(window)), size.y);
  plan.remark_rows = rows - body;
  const int spare = plan.frame.width - size.x - least_panel_width - 2;
  const int left = std::min(spare, 1) + size.x + std::clamp(spare / 2, 1, 3);
  const int width = std::min(plan.frame.width - left, widest);
  const int slack = (plan.frame.width - left - width) / 2;
  plan.board = {std::min(spare, 1) + slack, (body - size.y) / 2};
  plan.panel = {left + slack, 0, width, body};
  return plan;
}

Floorplan plan_below(const Game& game, const render::Style& style, bool turned, Cell window) {
  const int panel_rows = std::max(2 * game.seat_count() + 1, window.y >= 36 ? 9 : 7);
  const int other_rows = panel_rows + prompt_rows + remark_rows_in(window);
  Floorplan plan{{game, style, {window.x - 2, window.y - other_rows - 1}, turned}};
  const Cell size = plan.view.size();
  plan.frame = framed(window, {std::max(size.x, 72), size.y + other_rows - 1},
                      {std::max(size.x + 2, 110), size.y + other_rows + 8});
  plan.board = {(plan.frame.width - size.x) / 2, 0};
  plan.remark_rows = remark_rows_in(window);
  const int top = size.y + (plan.frame.height > size.y + other_rows ? 1 : 0);
  plan.panel = {1, top, plan.frame.width - 2,
                plan.frame.height - top - prompt_rows - plan.remark_rows};
  plan.beside = false;
  return plan;
}

}  // namespace

Floorplan floorplan_of(const Game& game, const render::Style& style, bool turned, Cell window) {
  const int panel_width = std::clamp(window.x / 4, usual_panel_width, 34);
  const int name_width =
      std::clamp(width_of(tr(game.entry().name)), least_panel_width, panel_width);
  std::array plans{plan_beside(game, style, turned, window, panel_width),
                   plan_beside(game, style, turned, window, name_width),
                   plan_below(game, style, turned, window)};
  return *std::ranges::max_element(plans, {}, [&](const Floorplan& plan) {
    const bool fits = plan.frame.width <= window.x && plan.frame.height <= window.y;
    // A better panel is worth a slightly smaller board.
    const double comfort = &plan == plans.data() ? 1.15 : 1;
    return std::tuple(fits, plan.view.mode(), plan.view.merit() * comfort);
  });
}

}  // namespace jeux::ui::tui

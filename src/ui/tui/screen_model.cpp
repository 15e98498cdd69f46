#include "src/ui/tui/screen_model.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "base/wrapping.hpp"
#include "src/ui/render/views.hpp"
#include "src/ui/tui/footer.hpp"
#include "src/ui/tui/marked_board.hpp"
#include "src/ui/tui/panel.hpp"

namespace jeux::ui::tui {
namespace {

constexpr int least_panel_width = 22;
constexpr int most_panel_width = 36;
constexpr int least_panel_height = 7;

struct Floorplan {
  Layout layout;
  /// In the window. The other rectangles are in this one.
  Rect frame;
  Rect board;
  Rect panel;
  bool beside = true;
  int remark_rows = 2;
};

Floorplan plan_beside(const Layout& usual, Cell window) {
  Floorplan plan{render::enlarged(usual, {window.x - least_panel_width - 10, window.y - 5})};
  const Cell size = plan.layout.extent();
  plan.frame =
      framed(window, {std::max(size.x + least_panel_width + 2, 60), std::max(size.y + 3, 20)},
             {std::max(size.x + most_panel_width + 8, 80), std::max(size.y + 9, 28)});
  plan.remark_rows = std::clamp(plan.frame.height - prompt_rows - size.y - 2, 2, 3);
  const int body = std::max(plan.frame.height - prompt_rows - plan.remark_rows, size.y);
  plan.remark_rows = plan.frame.height - prompt_rows - body;
  const int spare = plan.frame.width - size.x - least_panel_width - 2;
  const Cell rim{std::min(spare / 3, 1), body - size.y >= 2 ? 1 : 0};
  const int gap = std::clamp(spare - 2 * rim.x, 1, 3);
  plan.board = {std::min(spare, 1), 0, size.x + 2 * rim.x, size.y + 2 * rim.y};
  const int left = plan.board.x + plan.board.width + gap;
  const int width = std::min(plan.frame.width - left, most_panel_width);
  const int slack = (plan.frame.width - left - width) / 2;
  plan.board.x += slack;
  plan.board.y = (body - plan.board.height) / 2;
  plan.panel = {left + slack, 0, width, body};
  return plan;
}

Floorplan plan_below(const Layout& usual, Cell window) {
  constexpr int other_rows = least_panel_height + prompt_rows + 2;
  Floorplan plan{render::enlarged(usual, {window.x - 4, window.y - other_rows - 4})};
  const Cell size = plan.layout.extent();
  plan.frame = framed(window, {std::max(size.x, 72), size.y + other_rows - 1},
                      {std::max(size.x + 4, 80), std::max(size.y + other_rows + 8, 24)});
  const int spare = plan.frame.height - size.y - other_rows;
  const Cell rim{plan.frame.width - size.x >= 2 ? 1 : 0, spare >= 3 ? 1 : 0};
  plan.board = {(plan.frame.width - size.x) / 2 - rim.x, 0, size.x + 2 * rim.x, size.y + 2 * rim.y};
  const int top = plan.board.height + (spare > 0 ? 1 : 0);
  plan.panel = {1, top, plan.frame.width - 2,
                plan.frame.height - top - prompt_rows - plan.remark_rows};
  plan.beside = false;
  return plan;
}

void draw_cover(render::Canvas& canvas, const Words& lines) {
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, width_of(displayable(line)) + 8);
  render::Canvas box({width, static_cast<int>(lines.size()) + 4});
  for (int row = 0; row < std::ssize(lines); ++row) {
    const std::string line = displayable(lines[row]);
    box.write({(width - width_of(line)) / 2, row + 2}, line, render::Ink::Text);
  }
  box.shade({0, 0, width, box.size().y}, render::Ground::Selected);
  canvas.paste({(canvas.size().x - width) / 2, (canvas.size().y - box.size().y) / 2 - 2}, box);
}

}  // namespace

Picture draw_screen(const ScreenModel& model, Cell window, SpotMap& spots) {
  const Layout& usual = model.game->layout();
  const Layout layout = model.turned ? render::turned_round(usual) : usual;
  const bool wide = usual.extent().x > Layout::tall_limit.x;
  const Floorplan plan = wide ? plan_below(layout, window) : plan_beside(layout, window);
  Picture picture{render::Canvas({plan.frame.width, plan.frame.height})};
  render::Canvas& canvas = picture.canvas;
  SpotMap framed_spots;
  draw_marked_board(canvas, plan.board, plan.layout, model.scene, model.marks, framed_spots);
  draw_panel(canvas, plan.panel, plan.beside, model, framed_spots);
  picture.caret = draw_footer(canvas, plan.remark_rows, model, framed_spots);
  picture.typing = model.typed.has_value();
  if (!model.cover.empty()) draw_cover(canvas, model.cover);
  spots = {};
  spots.add(framed_spots, {plan.frame.x, plan.frame.y});
  return placed(picture, plan.frame);
}

void mark_last_turn(Marks& marks, const Position& position, Seat viewer) {
  marks.moved.clear();
  marks.taken.clear();
  const std::unique_ptr<Position> earlier = position.clone();
  // Throws, cards and passes leave the marks of the move before them, within reason.
  constexpr int most_actions = 40;
  Seat mover = no_seat;
  for (int count = 0; count < most_actions && !earlier->history().empty(); ++count) {
    const Played played = earlier->history().back();
    if (mover != no_seat && (played.ends_turn || played.actor != mover)) break;
    const std::vector<Point> taken = earlier->report(viewer).taken;
    earlier->undo();
    if (played.actor == chance_seat) continue;
    const std::vector<Point> points = earlier->gesture(played.action).points;
    if (!points.empty()) mover = played.actor;
    marks.moved.insert(marks.moved.end(), points.begin(), points.end());
    marks.taken.insert(marks.taken.end(), taken.begin(), taken.end());
  }
}

}  // namespace jeux::ui::tui

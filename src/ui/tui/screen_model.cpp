#include "src/ui/tui/screen_model.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "base/wrapping.hpp"
#include "src/ui/render/board_view.hpp"
#include "src/ui/tui/footer.hpp"
#include "src/ui/tui/panel.hpp"

namespace jeux::ui::tui {
namespace {

constexpr int least_panel_width = 22;
constexpr int most_panel_width = 36;
constexpr int least_panel_height = 7;

struct Floorplan {
  render::BoardView view;
  /// In the window. The other rectangles are in this one.
  Rect frame;
  Rect board;
  Rect panel;
  bool beside = true;
  int remark_rows = 2;
};

Floorplan plan_beside(const ScreenModel& model, Cell window) {
  Floorplan plan{
      {*model.game, model.style, {window.x - least_panel_width - 2, window.y - 4}, model.turned}};
  const Cell size = plan.view.size();
  plan.frame =
      framed(window, {std::max(size.x + least_panel_width + 2, 60), std::max(size.y + 3, 20)},
             {std::max(size.x + most_panel_width + 8, 80), std::max(size.y + 9, 28)});
  plan.remark_rows = std::clamp(plan.frame.height - prompt_rows - size.y - 2, 2, 3);
  const int body = std::max(plan.frame.height - prompt_rows - plan.remark_rows, size.y);
  plan.remark_rows = plan.frame.height - prompt_rows - body;
  const int spare = plan.frame.width - size.x - least_panel_width - 2;
  const int gap = std::clamp(spare, 1, 3);
  plan.board = {std::min(spare, 1), 0, size.x, size.y};
  const int left = plan.board.x + plan.board.width + gap;
  const int width = std::min(plan.frame.width - left, most_panel_width);
  const int slack = (plan.frame.width - left - width) / 2;
  plan.board.x += slack;
  plan.board.y = (body - plan.board.height) / 2;
  plan.panel = {left + slack, 0, width, body};
  return plan;
}

Floorplan plan_below(const ScreenModel& model, Cell window) {
  constexpr int other_rows = least_panel_height + prompt_rows + 2;
  Floorplan plan{
      {*model.game, model.style, {window.x - 2, window.y - other_rows - 1}, model.turned}};
  const Cell size = plan.view.size();
  plan.frame = framed(window, {std::max(size.x, 72), size.y + other_rows - 1},
                      {std::max(size.x + 4, 80), std::max(size.y + other_rows + 8, 24)});
  const int spare = plan.frame.height - size.y - other_rows;
  plan.board = {(plan.frame.width - size.x) / 2, 0, size.x, size.y};
  const int top = plan.board.height + (spare > 0 ? 1 : 0);
  plan.panel = {1, top, plan.frame.width - 2,
                plan.frame.height - top - prompt_rows - plan.remark_rows};
  plan.beside = false;
  return plan;
}

render::Marks marks_on_board(const Marks& marks) {
  const auto points_of = [](const std::vector<Spot>& spots) {
    std::vector<Point> points;
    for (const Spot spot : spots) {
      if (spot.kind == Spot::OnBoard) points.push_back(spot.index);
    }
    return points;
  };
  const bool on_board = marks.cursor && marks.cursor->kind == Spot::OnBoard;
  return {.cursor = on_board ? static_cast<Point>(marks.cursor->index) : no_point,
          .picked = points_of(marks.picked),
          .legal = points_of(marks.targets),
          .last_move = {marks.moved},
          .taken = marks.taken};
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
  const Floorplan beside = plan_beside(model, window);
  const Floorplan below = plan_below(model, window);
  const Floorplan& plan = below.view.merit() > 1.1 * beside.view.merit() ? below : beside;
  Picture picture{render::Canvas({plan.frame.width, plan.frame.height})};
  render::Canvas& canvas = picture.canvas;
  SpotMap framed_spots;
  const Cell corner{plan.board.x, plan.board.y};
  canvas.paste(corner, plan.view.draw(model.scene, marks_on_board(model.marks)));
  for (int point = 0; point < model.game->board().size(); ++point)
    framed_spots.add({Spot::OnBoard, point}, plan.view.area_of(point).moved(corner));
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

#include "src/ui/tui/screen_model.hpp"

#include <algorithm>
#include <array>

#include "base/console.hpp"
#include "base/wrapping.hpp"
#include "src/ui/tui/floorplan.hpp"
#include "src/ui/tui/footer.hpp"
#include "src/ui/tui/panel.hpp"

namespace jeux::ui::tui {
namespace {

render::Marks marks_on_board(const Marks& marks) {
  const auto points_of = [](const std::vector<Spot>& spots) {
    std::vector<Point> points;
    for (const Spot spot : spots) {
      if (spot.kind == Spot::OnBoard) points.push_back(spot.index);
    }
    return points;
  };
  render::Marks board = marks.board;
  if (marks.cursor && marks.cursor->kind == Spot::OnBoard) board.cursor = marks.cursor->index;
  board.picked = points_of(marks.picked);
  board.legal = points_of(marks.targets);
  return board;
}

/// In the middle of an empty point, and else at its foot, where it hides nothing.
void draw_label(render::Canvas& canvas, const Label& label, Rect area, bool in_text,
                const ScreenModel& model) {
  // Apart in lightness as well as in hue.
  constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 4> tones{
      {{0xffffff, 0x005fd7}, {0x000000, 0xe4e4e4}, {0x000000, 0xffaf00}, {0xffffff, 0x870000}}};
  const auto [fore, back] = tones[static_cast<std::size_t>(label.tone)];
  Cell cell{area.x + (area.width - width_of(label.text)) / 2, area.centre().y};
  if (model.game->plan().sites[label.point].form == Form::Pit) {
    // The last row of a pit holds its count.
    cell.y = in_text ? area.last().y + 1 : area.y;
  } else if (!model.scene.points[label.point].empty()) {
    cell.y = area.last().y + (area.height >= 3 ? 0 : 1);
  }
  for (const char letter : to_ascii(label.text)) {
    canvas.put(cell, {static_cast<char32_t>(letter), render::Ink::Strong, render::Ground::Board,
                      render::rgb(fore), render::rgb(back)});
    ++cell.x;
  }
}

void draw_cover(render::Canvas& canvas, const std::string& notice) {
  const std::string line = displayable(notice);
  const int width = width_of(line) + 8;
  render::Canvas box({width, 5});
  box.write({4, 2}, line, render::Ink::Text);
  box.shade({0, 0, width, box.size().y}, render::Ground::Selected);
  canvas.paste({(canvas.size().x - width) / 2, (canvas.size().y - box.size().y) / 2 - 2}, box);
}

}  // namespace

Picture draw_screen(const ScreenModel& model, Cell window, SpotMap& spots) {
  const Floorplan plan = floorplan_of(*model.game, model.style, model.turned, window);
  Picture picture{render::Canvas({plan.frame.width, plan.frame.height})};
  render::Canvas& canvas = picture.canvas;
  SpotMap framed_spots;
  canvas.paste(plan.board, plan.view.draw(model.scene, marks_on_board(model.marks)));
  for (int point = 0; point < model.game->board().size(); ++point)
    framed_spots.add({Spot::OnBoard, point}, plan.view.area_of(point).moved(plan.board));
  for (const Label& label : model.labels)
    draw_label(canvas, label, plan.view.area_of(label.point).moved(plan.board),
               plan.view.mode() <= render::Graphics::Text, model);
  const bool talk_shown = draw_panel(canvas, plan.panel, plan.beside, model, framed_spots);
  std::vector<Remark> remarks = model.remarks;
  if (!talk_shown && model.fresh_talk && !model.talk.empty())
    remarks.push_back(
        Remark::alone(fitted(model.talk.back(), plan.frame.width - 2), render::Ink::Strong));
  draw_footer(picture, plan.remark_rows, std::move(remarks), model, framed_spots);
  if (!model.cover.empty()) draw_cover(canvas, model.cover);
  spots = {};
  spots.add(framed_spots, {plan.frame.x, plan.frame.y});
  return placed(picture, plan.frame);
}

render::Marks marks_of_last_turn(const Position& position, Seat viewer) {
  // Throws, cards and passes leave the marks of the move before them, within reason.
  constexpr std::size_t most_actions = 40;
  const std::unique_ptr<Position> earlier = position.recent(most_actions);
  render::Marks marks;
  Line& trail = marks.last_move.points;
  Seat mover = no_seat;
  while (!earlier->history().empty()) {
    const Played played = earlier->history().back();
    if (mover != no_seat && (played.ends_turn || played.actor != mover)) break;
    const std::vector<Point> taken = earlier->report(viewer).taken;
    Way way = earlier->last_way();
    earlier->undo();
    if (played.actor == chance_seat) continue;
    if (way.points.empty()) way.points = earlier->gesture(played.action).points;
    if (way.points.empty()) continue;
    mover = played.actor;
    marks.taken.insert(marks.taken.end(), taken.begin(), taken.end());
    if (played.action.kind() == Action::Remove) continue;
    if (trail.empty()) {
      marks.last_move = std::move(way);
    } else if (way.points.back() == trail.front()) {
      trail.insert(trail.begin(), way.points.begin(), way.points.end() - 1);
    }
  }
  return marks;
}

}  // namespace jeux::ui::tui

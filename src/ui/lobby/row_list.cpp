#include "src/ui/lobby/row_list.hpp"

#include <algorithm>
#include <utility>

#include "base/wrapping.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::lobby {

void RowList::set(Rows rows) {
  const std::optional<Command> chosen = selected_ < 0 ? std::nullopt : rows_[selected_].command;
  const bool first = rows_.size() < 2;
  rows_ = std::move(rows);
  selected_ = -1;
  for (int index = 0; chosen && index < std::ssize(rows_); ++index) {
    const std::optional<Command>& command = rows_[index].command;
    if (command && command->verb == chosen->verb && command->argument == chosen->argument)
      selected_ = index;
  }
  if (first) select(0, 1);
}

void RowList::draw(render::Canvas& canvas, render::Rect area, Cell corner, bool focused) {
  using render::Ink;
  area_ = area.moved(corner);
  const int count = static_cast<int>(rows_.size());
  if (selected_ >= 0) top_ = std::min(std::max(top_, selected_ - area.height + 2), selected_ - 1);
  top_ = std::clamp(top_, 0, std::max(count - area.height, 0));
  int column = 0;
  for (const Row& row : rows_)
    column = std::max(column, row.detail.empty() ? 0 : width_of(row.label) + 4);
  column = std::min(column, area.width * 2 / 3);
  for (int y = area.y, index = top_; y < area.y + area.height && index < count; ++y, ++index) {
    const Row& row = rows_[index];
    const int x = row.heading ? 1 : 2;
    const Ink ink = row.urgent ? Ink::Strong : Ink::Text;
    canvas.write({area.x + x, y},
                 tui::fitted(row.label, (row.detail.empty() ? area.width : column - 1) - x),
                 row.heading ? Ink::Accent : ink);
    canvas.write({area.x + column, y}, tui::fitted(row.detail, area.width - column), Ink::Faint);
    if (index == selected_ && focused) tui::mark_selected(canvas, {area.x, y, area.width, 1});
  }
  if (top_ + area.height < count) canvas.write(area.last(), tui::symbol("↓", "v"), Ink::Accent);
}

bool RowList::press(const tui::Key& key) {
  using tui::Key;
  const int from = selected_ < 0 ? top_ : selected_;
  switch (key.kind) {
    case Key::Up:
    case Key::WheelUp: select(from - 1, -1); break;
    case Key::Down:
    case Key::WheelDown: select(from + 1, 1); break;
    case Key::PageUp: select(from - area_.height + 1, -1); break;
    case Key::PageDown: select(from + area_.height - 1, 1); break;
    case Key::Home: select(0, 1); break;
    case Key::End: select(static_cast<int>(rows_.size()), -1); break;
    case Key::Press: {
      const int row = top_ + key.mouse.y - area_.y;
      if (!holds(key.mouse) || row >= std::ssize(rows_) || rows_[row].heading) break;
      return std::exchange(selected_, row) == row;
    }
    default: return key.confirms() && selected_ >= 0;
  }
  return false;
}

/// Steps over a heading in the direction given, or else in the other.
void RowList::select(int row, int direction) {
  const int count = static_cast<int>(rows_.size());
  for (const int step : {direction, -direction}) {
    for (int at = std::min(std::max(row, 0), count - 1); at >= 0 && at < count; at += step) {
      if (rows_[at].heading) continue;
      selected_ = at;
      return;
    }
  }
}

}  // namespace jeux::ui::lobby

#include "src/ui/tui/footer.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "base/wrapping.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::tui {
namespace {

struct Run {
  std::string text;
  render::Ink ink;
};
using Row = std::vector<Run>;

/// Remarks share a row where they fit.
std::vector<Row> flow(const std::vector<Remark>& remarks, int width) {
  std::vector<Row> rows;
  int used = width;
  for (const Remark& remark : remarks) {
    const std::string text = displayable(remark.text);
    if (used + 2 + width_of(text) <= width) {
      rows.back().push_back({"  " + text, remark.ink});
      used += 2 + width_of(text);
      continue;
    }
    for (const std::string& line : wrap(text, width)) {
      rows.push_back({{line, remark.ink}});
      used = width_of(line);
    }
  }
  return rows;
}

/// Drops minor remarks, the oldest first; what is still too long lies over the foot of the board.
void draw_remarks(render::Canvas& canvas, std::vector<Remark> remarks, int room, int end_row) {
  const int width = canvas.size().x - 2;
  std::vector<Row> rows = flow(remarks, width);
  while (std::ssize(rows) > room) {
    const auto minor = std::ranges::find(remarks, true, &Remark::minor);
    if (minor == remarks.end()) break;
    remarks.erase(minor);
    rows = flow(remarks, width);
  }
  int y = end_row - static_cast<int>(rows.size());
  for (const Row& row : rows) {
    canvas.paste({0, y}, render::Canvas({canvas.size().x, 1}));
    int x = 1;
    for (const auto& [text, ink] : row) x = canvas.write({x, y}, text, ink);
    ++y;
  }
}

/// A row that is too long scrolls with the cursor.
void draw_buttons(render::Canvas& canvas, Rect area, const ScreenModel& model, SpotMap& spots) {
  std::vector<int> starts{0};
  for (const std::string& label : model.buttons) {
    starts.push_back(starts.back() + width_of(displayable(label)) + 3);
  }
  const Spot cursor = model.marks.cursor.value_or(Spot{});
  const int count = static_cast<int>(model.buttons.size());
  const int current = cursor.kind == Spot::Button && cursor.index < count ? cursor.index : -1;
  int first = 0;
  while (first < current && starts[current + 1] - starts[first] > area.width) ++first;
  if (first > 0) canvas.write({area.x - 2, area.y}, symbol("←", "<"), render::Ink::Faint);
  if (starts.back() - starts[first] > area.width) {
    canvas.write({area.x + area.width, area.y}, symbol("→", ">"), render::Ink::Faint);
  }
  for (int index = 0; index < count; ++index) {
    const std::string label = displayable(model.buttons[index]);
    Rect place{area.x + starts[index] - starts[first], area.y, width_of(label) + 2, 1};
    if (index >= first && starts[index + 1] - starts[first] <= area.width) {
      canvas.write({place.x, place.y}, index == current ? "[" + label + "]" : "<" + label + ">",
                   render::Ink::Accent,
                   index == current ? render::Ground::Selected : render::Ground::Page);
    } else {
      // Out of the mouse's reach, but still in its order for the arrows.
      place.x += index < first ? -canvas.size().x : canvas.size().x;
    }
    spots.add({Spot::Button, index}, place);
  }
}

bool prompt_fits(const ScreenModel& model, int width) {
  int needed = width_of(displayable(model.prompt.text));
  for (const std::string& label : model.buttons) needed += width_of(displayable(label)) + 3;
  return needed + (model.buttons.empty() ? 2 : 4) <= width;
}

/// Gives the place of the caret.
Cell draw_last_row(render::Canvas& canvas, const ScreenModel& model) {
  const Cell size = canvas.size();
  if (model.typed) {
    const std::string typed = displayable(*model.typed);
    std::string_view end = typed;
    while (width_of(end) > size.x - 5) next_character(end);
    return {canvas.write({canvas.write({1, size.y - 1}, "> ", render::Ink::Accent), size.y - 1},
                         end, render::Ink::Strong),
            size.y - 1};
  }
  write_hints(canvas, {1, size.y - 1}, size.x - 8, model.hints);
  if (const std::optional<Spot> cursor = model.marks.cursor;
      cursor && cursor->kind == Spot::OnBoard) {
    const std::string name = fitted(model.game->board().name(static_cast<Point>(cursor->index)), 5);
    canvas.write({size.x - 1 - width_of(name), size.y - 1}, name, render::Ink::Text);
  }
  return {0, size.y - 1};
}

}  // namespace

Cell draw_footer(render::Canvas& canvas, int remark_rows, const ScreenModel& model,
                 SpotMap& spots) {
  const auto [width, height] = canvas.size();
  std::vector<Remark> remarks = model.remarks;
  Cell start{2, height - prompt_rows};
  if (!prompt_fits(model, width)) {
    remarks.push_back(model.prompt);
  } else if (!model.prompt.text.empty()) {
    start.x += canvas.write({1, start.y}, displayable(model.prompt.text), model.prompt.ink);
  }
  const int spare_row = model.buttons.empty() && !prompt_fits(model, width) ? 1 : 0;
  draw_remarks(canvas, std::move(remarks), remark_rows + spare_row, start.y + spare_row);
  draw_buttons(canvas, {start.x, start.y, width - 1 - start.x, 1}, model, spots);
  return draw_last_row(canvas, model);
}

}  // namespace jeux::ui::tui

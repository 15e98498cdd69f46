#include "src/tui/footer.hpp"

#include <algorithm>

#include "src/cli/console.hpp"
#include "src/text/wrapping.hpp"
#include "src/tui/fitting.hpp"

namespace jeux {
namespace {

struct Run {
  std::string text;
  Ink ink;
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
void draw_remarks(Canvas& canvas, std::vector<Remark> remarks, int room, int end_row) {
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
    canvas.paste({0, y}, Canvas({canvas.size().x, 1}));
    int x = 1;
    for (const auto& [text, ink] : row) x = canvas.write({x, y}, text, ink);
    ++y;
  }
}

/// A row that is too long scrolls with the cursor.
void draw_buttons(Canvas& canvas, Rect area, const Tableau& tableau, SpotMap& spots) {
  std::vector<int> starts{0};
  for (const std::string& label : tableau.buttons) {
    starts.push_back(starts.back() + width_of(displayable(label)) + 3);
  }
  const Spot cursor = tableau.marks.cursor.value_or(Spot{});
  const int count = static_cast<int>(tableau.buttons.size());
  const int current = cursor.kind == Spot::Button && cursor.index < count ? cursor.index : -1;
  int first = 0;
  while (first < current && starts[current + 1] - starts[first] > area.width) ++first;
  if (first > 0) canvas.write({area.x - 2, area.y}, symbol("←", "<"), Ink::Faint);
  if (starts.back() - starts[first] > area.width) {
    canvas.write({area.x + area.width, area.y}, symbol("→", ">"), Ink::Faint);
  }
  for (int index = 0; index < count; ++index) {
    const std::string label = displayable(tableau.buttons[index]);
    Rect place{area.x + starts[index] - starts[first], area.y, width_of(label) + 2, 1};
    if (index >= first && starts[index + 1] - starts[first] <= area.width) {
      canvas.write({place.x, place.y}, index == current ? "[" + label + "]" : "<" + label + ">",
                   Ink::Accent, index == current ? Ground::Selected : Ground::Page);
    } else {
      // Out of the mouse's reach, but still in its order for the arrows.
      place.x += index < first ? -canvas.size().x : canvas.size().x;
    }
    spots.add({Spot::Button, index}, place);
  }
}

bool prompt_fits(const Tableau& tableau, int width) {
  int needed = width_of(displayable(tableau.prompt.text));
  for (const std::string& label : tableau.buttons) needed += width_of(displayable(label)) + 3;
  return needed + (tableau.buttons.empty() ? 2 : 4) <= width;
}

/// Gives the place of the caret.
Cell draw_last_row(Canvas& canvas, const Tableau& tableau) {
  const Cell size = canvas.size();
  if (tableau.typed) {
    const std::string typed = displayable(*tableau.typed);
    std::string_view end = typed;
    while (width_of(end) > size.x - 5) next_character(end);
    return {canvas.write({canvas.write({1, size.y - 1}, "> ", Ink::Accent), size.y - 1}, end,
                         Ink::Strong),
            size.y - 1};
  }
  write_hints(canvas, {1, size.y - 1}, size.x - 8, tableau.hints);
  if (const std::optional<Spot> cursor = tableau.marks.cursor;
      cursor && cursor->kind == Spot::OnBoard) {
    const std::string name =
        fitted(tableau.game->board().name(static_cast<Point>(cursor->index)), 5);
    canvas.write({size.x - 1 - width_of(name), size.y - 1}, name, Ink::Text);
  }
  return {0, size.y - 1};
}

}  // namespace

Cell draw_footer(Canvas& canvas, int remark_rows, const Tableau& tableau, SpotMap& spots) {
  const auto [width, height] = canvas.size();
  std::vector<Remark> remarks = tableau.remarks;
  Cell start{2, height - prompt_rows};
  if (!prompt_fits(tableau, width)) {
    remarks.push_back(tableau.prompt);
  } else if (!tableau.prompt.text.empty()) {
    start.x += canvas.write({1, start.y}, displayable(tableau.prompt.text), tableau.prompt.ink);
  }
  const int spare_row = tableau.buttons.empty() && !prompt_fits(tableau, width) ? 1 : 0;
  draw_remarks(canvas, std::move(remarks), remark_rows + spare_row, start.y + spare_row);
  draw_buttons(canvas, {start.x, start.y, width - 1 - start.x, 1}, tableau, spots);
  return draw_last_row(canvas, tableau);
}

}  // namespace jeux

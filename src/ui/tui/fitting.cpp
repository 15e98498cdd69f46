#include "src/ui/tui/fitting.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "base/wrapping.hpp"

namespace jeux::ui::tui {

std::string symbol(std::string_view unicode, std::string_view ascii) {
  return std::string(ascii_only() ? ascii : unicode);
}

std::string fitted(std::string_view text, int width) {
  return clipped(displayable(text), width, symbol("…", ".."));
}

bool lies_in(Cell cell, Rect area) {
  return cell.x >= area.x && cell.x < area.x + area.width && cell.y >= area.y &&
         cell.y < area.y + area.height;
}

void write_hints(render::Canvas& canvas, Cell start, int width, const std::vector<KeyHint>& hints) {
  const int end = start.x + width;
  for (const KeyHint& hint : hints) {
    const std::string key = displayable(hint.key);
    const std::string meaning = " " + displayable(hint.meaning);
    if (start.x + width_of(key + meaning) > end) return;
    start.x = canvas.write(start, key, render::Ink::Accent);
    start.x = canvas.write(start, meaning, render::Ink::Faint) + 2;
  }
}

Rect framed(Cell window, Cell least, Cell most) {
  const Cell size{std::max(least.x, std::min(window.x, most.x)),
                  std::max(least.y, std::min(window.y, most.y))};
  return {std::max(window.x - size.x, 0) / 2, std::max(window.y - size.y, 0) / 2, size.x, size.y};
}

Picture placed(const Picture& picture, Rect frame) {
  Picture whole{render::Canvas({frame.x + frame.width, frame.y + frame.height}),
                {frame.x + picture.caret.x, frame.y + picture.caret.y},
                picture.typing};
  whole.canvas.paste({frame.x, frame.y}, picture.canvas);
  return whole;
}

}  // namespace jeux::ui::tui

#include "src/ui/tui/picture.hpp"

#include <algorithm>

namespace jeux::ui::tui {

bool lies_in(Cell cell, Rect area) {
  return cell.x >= area.x && cell.x < area.x + area.width && cell.y >= area.y &&
         cell.y < area.y + area.height;
}

Key followed(const std::vector<Link>& links, const Key& key) {
  for (const Link& link : links) {
    if (key.kind == Key::Press && lies_in(key.mouse, link.area)) return link.key;
  }
  return key;
}

Rect framed(Cell window, Cell least, Cell most) {
  const Cell size{std::max(least.x, std::min(window.x, most.x)),
                  std::max(least.y, std::min(window.y, most.y))};
  return {std::max(window.x - size.x, 0) / 2, std::max(window.y - size.y, 0) / 2, size.x, size.y};
}

Picture placed(const Picture& picture, Rect frame) {
  Picture whole{render::Canvas({frame.x + frame.width, frame.y + frame.height}),
                {frame.x + picture.caret.x, frame.y + picture.caret.y},
                picture.typing,
                picture.links,
                picture.takes_paste,
                picture.clipboard};
  whole.canvas.paste({frame.x, frame.y}, picture.canvas);
  for (Link& link : whole.links) link.area = link.area.moved({frame.x, frame.y});
  return whole;
}

}  // namespace jeux::ui::tui

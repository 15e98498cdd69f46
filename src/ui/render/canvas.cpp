#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

void Canvas::put(Cell cell, Glyph glyph) {
  if (holds(cell)) glyphs_[cell.y * size_.x + cell.x] = glyph;
}

int Canvas::write(Cell start, std::string_view text, Ink ink, Ground ground) {
  for (; !text.empty(); ++start.x) put(start, {next_character(text), ink, ground});
  return start.x;
}

void Canvas::paste(Cell corner, const Canvas& other) {
  for (int y = 0; y < other.size_.y; ++y) {
    for (int x = 0; x < other.size_.x; ++x) put({corner.x + x, corner.y + y}, other.at({x, y}));
  }
}

void Canvas::shade(Rect area, Ground ground) {
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) {
      put({x, y}, {at({x, y}).character, at({x, y}).ink, ground});
    }
  }
}

Words Canvas::lines() const {
  Words lines(size_.y);
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) lines[y] += to_utf8(at({x, y}).character);
    lines[y].erase(lines[y].find_last_not_of(' ') + 1);
  }
  return lines;
}

}  // namespace jeux::ui::render

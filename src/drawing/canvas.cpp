#include "src/drawing/canvas.hpp"

namespace jeux {

void Canvas::put(Cell cell, Glyph glyph) {
  if (holds(cell)) glyphs_[cell.y * size_.x + cell.x] = glyph;
}

void Canvas::write(Cell start, std::string_view text, Ink ink) {
  for (; !text.empty(); ++start.x) put(start, {next_character(text), ink});
}

Words Canvas::lines() const {
  Words lines(size_.y);
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) lines[y] += to_utf8(at({x, y}).character);
    lines[y].erase(lines[y].find_last_not_of(' ') + 1);
  }
  return lines;
}

}  // namespace jeux

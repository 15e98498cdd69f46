#include "src/ui/render/projection.hpp"

#include <algorithm>
#include <cmath>

namespace jeux::ui::render {

Projection Projection::of(Box frame, Cell cell, double scale) {
  const auto cells = [&](double length, int pixels) {
    return std::max(static_cast<int>(std::ceil(length * scale / pixels - 1e-6)), 1);
  };
  const Cell size{cells(frame.size().x, cell.x), cells(frame.size().y, cell.y)};
  return {
      size,
      Box::around(frame.centre(), Vec{1.0 * size.x * cell.x, 1.0 * size.y * cell.y} * (1 / scale)),
      scale};
}

double Projection::largest_scale(Box frame, Cell cell, Cell room) {
  return std::min(room.x * cell.x / frame.size().x, room.y * cell.y / frame.size().y);
}

Rect Projection::cells_in(Box box) const {
  const auto span = [&](double Vec::*axis, int cells) {
    const auto place = [&](Vec at) {
      return (at.*axis - view.low.*axis) / view.size().*axis * cells;
    };
    const auto first = static_cast<int>(std::ceil(place(box.low) - 0.5));
    const int last = static_cast<int>(std::ceil(place(box.high) - 0.5)) - 1;
    const auto nearest = static_cast<int>(place(box.centre()));
    return first <= last ? std::pair(first, last) : std::pair(nearest, nearest);
  };
  const auto [left, right] = span(&Vec::x, size.x);
  const auto [top, bottom] = span(&Vec::y, size.y);
  return Rect::between({left, top}, {right, bottom});
}

}  // namespace jeux::ui::render

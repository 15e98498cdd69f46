#include "src/ui/render/strokes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace jeux::ui::render {
namespace {

enum Arm : std::uint8_t { Left = 1, Right = 2, Up = 4, Down = 8 };

/// The cell that lies `step` of `steps` along a segment.
Cell cell_along(Cell from, Cell to, int step, int steps) {
  const auto share = [&](int start, int end) {
    // Halves go to the even cell, so that the mirror image of a line is drawn alike.
    return static_cast<int>(std::lrint(start + static_cast<double>((end - start) * step) / steps));
  };
  return {share(from.x, to.x), share(from.y, to.y)};
}

Cell nearest_cell(Vec place) {
  return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};
}

}  // namespace

void Strokes::line(Cell from, Cell to, Rgba colour) {
  if (from.x == to.x || from.y == to.y) {
    add_arms(from, to, colour);
  } else if (braille_) {
    add_dots({1.0 * from.x, 1.0 * from.y}, {1.0 * to.x, 1.0 * to.y}, colour);
  } else {
    add_slashes(from, to, colour);
  }
}

void Strokes::frame(Rect outer, Rgba colour, bool round, unsigned open) {
  const Cell last = outer.last();
  const std::array<Cell, 4> corners{
      {{outer.x, outer.y}, {last.x, outer.y}, last, {outer.x, last.y}}};
  for (std::size_t side = 0; side < corners.size(); ++side) {
    if ((open >> side & 1U) == 0)
      add_arms(corners[side], corners[(side + 1) % corners.size()], colour);
    if (round) at(corners[side], colour).round = true;
  }
}

void Strokes::curve(const std::vector<Vec>& places, Rgba colour) {
  Cell dotted = nearest_cell(places.front());
  for (std::size_t index = 1; index < places.size(); ++index) {
    const Cell cell = nearest_cell(places[index]);
    if (braille_) {
      add_dots(places[index - 1], places[index], colour);
    } else if (std::abs(cell.x - dotted.x) >= 2 ||
               (cell.y != dotted.y && std::abs(places[index].y - cell.y) < 0.3)) {
      at(dotted = cell, colour).slash = U'·';
    }
  }
}

void Strokes::draw_on(Canvas& canvas) const {
  for (const auto& [place, trace] : traces_) {
    const std::u32string_view joints = trace.round ? U" ───│╯╰┴│╮╭┬│┤├┼" : U" ───│┘└┴│┐┌┬│┤├┼";
    const Cell cell{place.first, place.second};
    Glyph glyph = canvas.at(cell);
    glyph.character = trace.slash != 0 ? trace.slash : U'⠀' + trace.dots;
    if (trace.arms != 0) glyph.character = joints[trace.arms];
    glyph.fore = trace.colour;
    canvas.put(cell, glyph);
  }
}

Strokes::Trace& Strokes::at(Cell cell, Rgba colour) {
  return traces_.try_emplace({cell.x, cell.y}, Trace{.colour = colour}).first->second;
}

void Strokes::add_arms(Cell from, Cell to, Rgba colour) {
  for (int x = std::min(from.x, to.x); x < std::max(from.x, to.x); ++x) {
    at({x, from.y}, colour).arms |= Right;
    at({x + 1, from.y}, colour).arms |= Left;
  }
  for (int y = std::min(from.y, to.y); y < std::max(from.y, to.y); ++y) {
    at({from.x, y}, colour).arms |= Down;
    at({from.x, y + 1}, colour).arms |= Up;
  }
}

void Strokes::add_dots(Vec from, Vec to, Rgba colour) {
  // The bit of each dot of a Braille pattern, by row and column.
  constexpr std::array<std::array<unsigned, 2>, 4> bits{{{1, 8}, {2, 16}, {4, 32}, {64, 128}}};
  const double length = std::max(2 * std::abs(to.x - from.x), 4 * std::abs(to.y - from.y));
  const int steps = std::max(static_cast<int>(std::ceil(length)), 1);
  for (int step = 0; step < steps; ++step) {
    const Vec place = between(from, to, (step + 0.5) / steps) + Vec{0.5, 0.5};
    if (place.x < 0 || place.y < 0) continue;
    const Cell dot{static_cast<int>(2 * place.x), static_cast<int>(4 * place.y)};
    at({dot.x / 2, dot.y / 4}, colour).dots |= bits[dot.y % 4][dot.x % 2];
  }
}

void Strokes::add_slashes(Cell from, Cell to, Rgba colour) {
  const int rise = std::abs(to.y - from.y);
  const int run = std::abs(to.x - from.x);
  const bool too_flat = rise == 1 || run > 3 * rise;
  const int steps = too_flat ? std::max(run / 2, rise) : rise;
  const char32_t slash = (to.x > from.x) == (to.y > from.y) ? U'╲' : U'╱';
  for (int step = 1; step < steps; ++step) {
    char32_t& there = at(cell_along(from, to, step, steps), colour).slash;
    const bool crosses = there != 0 && there != U'·' && there != slash;
    if (!too_flat) there = crosses ? U'╳' : slash;
    if (there == 0) there = U'·';
  }
}

}  // namespace jeux::ui::render

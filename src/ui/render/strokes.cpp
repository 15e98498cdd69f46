#include "src/ui/render/strokes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace jeux::ui::render {
namespace {

enum Arm : std::uint8_t { Left = 1, Right = 2, Up = 4, Down = 8 };

}  // namespace

void Strokes::line(Cell from, Cell to, Rgba colour) {
  if (from.x == to.x || from.y == to.y) {
    add_arms(from, to, colour);
  } else {
    curve({{1.0 * from.x, 1.0 * from.y}, {1.0 * to.x, 1.0 * to.y}}, colour);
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
  for (std::size_t index = 1; index < places.size(); ++index) {
    if (braille_) {
      add_dots(places[index - 1], places[index], colour);
    } else {
      add_signs(places[index - 1], places[index], colour);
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

/// A steep line has a sign in each row. A flat one has one in each column, as high as it passes.
void Strokes::add_signs(Vec from, Vec to, Rgba colour) {
  const Vec run = to - from;
  const bool flat = std::abs(run.x) > 3.01 * std::abs(run.y);
  const auto axis = flat ? &Vec::x : &Vec::y;
  const auto [low, high] = std::minmax(from.*axis, to.*axis);
  for (auto step = static_cast<int>(std::floor(low)) + 1; step <= high; ++step) {
    const Vec place = between(from, to, (step - from.*axis) / run.*axis);
    // Halves go to the even cell, so that the mirror image of a line is drawn alike.
    const Cell cell{static_cast<int>(std::lrint(place.x)), static_cast<int>(std::lrint(place.y))};
    char32_t& there = at(cell, colour).slash;
    const char32_t slash = run.x * run.y > 0 ? U'╲' : U'╱';
    if (flat) {
      if (there == 0) there = U"''--.._"[static_cast<int>(6 * (place.y - cell.y + 0.5))];
    } else if (std::abs(run.x) < 0.5 * std::abs(run.y)) {
      there = U'│';
    } else {
      there = (there == U'╲' || there == U'╱') && there != slash ? U'╳' : slash;
    }
  }
}

}  // namespace jeux::ui::render

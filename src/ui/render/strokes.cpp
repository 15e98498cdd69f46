#include "src/ui/render/strokes.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <string_view>

namespace jeux::ui::render {
namespace {

enum Arm : std::uint8_t { Left = 1, Right = 2, Up = 4, Down = 8 };
/// For each cell, as (x, y), the ways that level and upright lines leave it.
using Arms = std::map<std::pair<int, int>, unsigned>;

void add_arms(Arms& arms, Cell from, Cell to) {
  for (int x = std::min(from.x, to.x); x < std::max(from.x, to.x); ++x) {
    arms[{x, from.y}] |= Right;
    arms[{x + 1, from.y}] |= Left;
  }
  for (int y = std::min(from.y, to.y); y < std::max(from.y, to.y); ++y) {
    arms[{from.x, y}] |= Down;
    arms[{from.x, y + 1}] |= Up;
  }
}

/// The cell that lies `step` of `steps` along a segment.
Cell along(Cell from, Cell to, int step, int steps) {
  const auto between = [&](int start, int end) {
    // Halves go to the even cell, so that the mirror image of a line is drawn alike.
    return static_cast<int>(std::lrint(start + static_cast<double>((end - start) * step) / steps));
  };
  return {between(from.x, to.x), between(from.y, to.y)};
}

void draw_dotted(Canvas& canvas, Cell from, Cell to, bool ascii) {
  const int steps = std::max(std::abs(to.x - from.x) / 2, std::abs(to.y - from.y));
  for (int step = 1; step < steps; ++step) {
    canvas.put(along(from, to, step, steps), {ascii ? U'.' : U'·', Ink::Stroke});
  }
}

void draw_slanted(Canvas& canvas, Cell from, Cell to, bool ascii) {
  const std::u32string_view slants = ascii ? U"/\\x" : U"╱╲╳";
  const bool falls = (to.x > from.x) == (to.y > from.y);
  const int steps = std::abs(to.y - from.y);
  for (int step = 1; step < steps; ++step) {
    const Cell cell = along(from, to, step, steps);
    const char32_t there = canvas.at(cell).character;
    const bool crosses = there == slants[falls ? 0 : 1] || there == slants[2];
    canvas.put(cell, {crosses ? slants[2] : slants[falls ? 1 : 0], Ink::Stroke});
  }
}

}  // namespace

void draw_strokes(Canvas& canvas, const std::vector<Stroke>& strokes, bool ascii) {
  Arms arms;
  for (const Stroke& stroke : strokes) {
    for (std::size_t index = 1; index < stroke.path.size(); ++index) {
      const Cell from = stroke.path[index - 1];
      const Cell to = stroke.path[index];
      const int rise = std::abs(to.y - from.y);
      const bool straight = from.x == to.x || rise == 0;
      const bool too_flat_for_slashes = rise == 1 || std::abs(to.x - from.x) > 3 * rise;
      if (stroke.dotted || (!straight && too_flat_for_slashes)) {
        draw_dotted(canvas, from, to, ascii);
      } else if (straight) {
        add_arms(arms, from, to);
      } else {
        draw_slanted(canvas, from, to, ascii);
      }
    }
  }
  const std::u32string_view joints = ascii ? U" ---|+++|+++|+++" : U" ───│┘└┴│┐┌┬│┤├┼";
  for (const auto& [cell, ways] : arms)
    canvas.put({cell.first, cell.second}, {joints[ways], Ink::Stroke});
}

}  // namespace jeux::ui::render

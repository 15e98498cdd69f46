#pragma once

#include <map>
#include <vector>

#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

/// Lines on a grid of characters: box lines for the level and the upright, which join where they
/// meet; and for slants and curves, Braille's 2 by 4 dots or else slashes.
class Strokes {
 public:
  explicit Strokes(bool braille) : braille_(braille) {}

  void line(Cell from, Cell to, Rgba colour);
  /// `open` has a bit for each side that is left out, clockwise from the top.
  void frame(Rect outer, Rgba colour, bool round, unsigned open = 0);
  /// Through places in cells, whose middles are whole numbers.
  void curve(const std::vector<Vec>& places, Rgba colour);
  /// Keeps the canvas's backgrounds.
  void draw_on(Canvas& canvas) const;

 private:
  struct Trace {
    /// The ways that box lines leave the cell.
    unsigned arms = 0;
    bool round = false;
    unsigned dots = 0;
    char32_t slash = 0;
    Rgba colour;
  };

  Trace& at(Cell cell, Rgba colour);
  void add_arms(Cell from, Cell to, Rgba colour);
  void add_dots(Vec from, Vec to, Rgba colour);
  void add_signs(Vec from, Vec to, Rgba colour);

  bool braille_;
  std::map<std::pair<int, int>, Trace> traces_;
};

}  // namespace jeux::ui::render

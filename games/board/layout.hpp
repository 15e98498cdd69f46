#pragma once

// Where the parts of a board lie in its drawing. Coordinates are character cells, which are twice
// as tall as they are wide, from (0, 0) at the top left. How things look is up to the front ends.

#include <cstdint>
#include <string>
#include <vector>

#include "games/board/plan.hpp"

namespace jeux {

struct Rect {
  int x = 0;
  int y = 0;
  int width = 1;
  int height = 1;
  Cell centre() const { return {x + (width - 1) / 2, y + (height - 1) / 2}; }
};

enum class Shape : std::uint8_t { Dot, Square, Pit, TriangleUp, TriangleDown };

/// What is special about a point, such as a throne or a refuge; shown while it is empty.
enum class Mark : std::uint8_t { None, Cross, Star, Water, Halt };

/// Where one point's pieces stand. The cells to the left and the right of them take the cursor.
struct CellSite {
  Rect area;
  Shape shape = Shape::Dot;
  Mark mark = Mark::None;
  /// Shown while the point is empty, in place of its shape.
  std::string label;
};

/// Straight segments from cell to cell. Upright and level ones join up where they meet.
struct Stroke {
  std::vector<Cell> path;
  /// For a line that would clutter the drawing if it were solid.
  bool dotted = false;
  /// On paper, it follows the circle that fits within it, from its first cell to its last.
  bool round = false;
};

/// Where a cell belongs on paper, for a figure that cells can only roughly follow, such as a star.
/// Both coordinates are in widths of a cell, from any origin.
struct Pin {
  Cell cell;
  double x = 0;
  double y = 0;
};

struct CellCaption {
  /// The text is centred here. The arrows ← ↑ → ↓ turn when the board is turned round.
  Cell centre;
  std::string text;
};

struct Layout {
  /// To fit 80×24, a drawing is at most 56×20, with a panel beside it, or 78×12, with one below.
  static constexpr Cell tall_limit{56, 20};
  static constexpr Cell wide_limit{78, 12};

  /// One for each point of the board.
  std::vector<CellSite> sites;
  std::vector<Stroke> strokes;
  std::vector<CellCaption> captions;
  /// None, or one for every site of the figure and for each bend of a stroke between sites.
  std::vector<Pin> pins;

  /// Dots joined by the board's lines, with coordinates; `step` apart, or as wide as fits.
  static Layout of_lines(const Board& board, Cell step);
  static Layout of_lines(const Board& board);
  /// The same, with the offset of each column from the left and of each row from the top.
  static Layout of_lines(const Board& board, const std::vector<int>& column_offsets,
                         const std::vector<int>& row_offsets);
  /// A ruled square for each point of a grid, with coordinates. `interior` is a square's size.
  static Layout of_squares(const Board& board, Cell interior = {3, 1}, bool row_one_on_top = false);

  /// Gives a point a site with a frame round it. Frames that touch share their sides.
  CellSite& add_box(Point point, Rect interior, Shape shape = Shape::Square);
  CellSite& add_site(Point point, Rect area, Shape shape = Shape::Dot);
  void mark(const std::vector<Point>& points, Mark mark);
  void pin(Cell cell, double x, double y) { pins.push_back({cell, x, y}); }
  /// Pins a cell on a circle about the origin, a fraction of a turn clockwise from the top.
  void pin_on_circle(Cell cell, double radius, double turn);
  /// Moves everything, to make room on the left or above.
  void shift(Cell offset);

  /// The width and the height of the drawing.
  Cell extent() const;
};

}  // namespace jeux

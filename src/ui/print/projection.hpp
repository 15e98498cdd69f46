#pragma once

#include <optional>
#include <vector>

#include "games/board/layout.hpp"
#include "src/ui/print/vector.hpp"

namespace jeux::ui::print {

/// From the character cells of a layout to a plane whose unit is the width of a cell. Squares come
/// out square and triangles equilateral, and whatever the layout pins goes where it is pinned.
class Projection {
 public:
  explicit Projection(const Layout& layout);

  /// The points that lie on the board, rather than wait beside it.
  const std::vector<Point>& points() const { return points_; }
  Vector centre(Point point) const;
  /// Of a point's frame or triangle; nothing for a dot.
  Vector size(Point point) const;
  /// A cell that is not pinned keeps its distance from the nearest site.
  Vector place(Cell cell) const;
  /// Measured to its frame, if it has one.
  Point nearest_point(Cell cell) const;

  bool is_frame(const Stroke& stroke) const;
  /// Whether a cell is on the line of a place that was left out of `points`.
  bool beside_waiting_place(Cell cell) const;

 private:
  double true_cell_height() const;
  /// The least step from one site to another, across and down.
  Cell pitch() const;
  std::optional<Vector> pinned(Rect area) const;
  /// In cells.
  Vector middle(Point point) const;

  const Layout& layout_;
  /// For each point, the inside of the box that is drawn round it, if there is one.
  std::vector<std::optional<Rect>> interiors_;
  std::vector<Point> points_;
  double cell_height_ = 2;
};

bool is_triangle(Shape shape);

}  // namespace jeux::ui::print

#pragma once

#include "games/board/plan.hpp"
#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

/// A drawing laid on cells in its true proportions, for the `blocks` and `pixels` modes.
struct Projection {
  /// In the middle of as few cells as hold the frame. `cell` is the size of one in pixels, and
  /// `scale` the pixels to the unit.
  static Projection of(Box frame, Cell cell, double scale);
  /// The scale at which the frame just fills the room.
  static double largest_scale(Box frame, Cell cell, Cell room);

  /// The cells whose middles are in a box, or else the nearest one.
  Rect cells_in(Box box) const;

  Cell size;
  /// The part of the drawing that fills the cells.
  Box view;
  double scale = 1;
};

}  // namespace jeux::ui::render

#pragma once

// A drawing in half blocks, which give a cell two square pixels. It needs no library.

#include <vector>

#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

double distance_to_segment(Vec place, Vec from, Vec to);
/// The one that holds a place given in pixels.
Cell whole_pixel(Vec place);

class HalfBlocks {
 public:
  /// `view` is the part of a drawing that will fill the cells. Without `smooth`, no colours are
  /// mixed at the edges of shapes.
  HalfBlocks(Cell cells, Box view, Rgba background, bool smooth);

  /// At so few pixels, thin lines and small discs are moved on to the grid, or they would blur.
  /// A label is written in characters.
  void paint(const Shape& shape);
  /// In pixels from the top left.
  Vec pixel_of(Vec place) const;
  /// The nearest middle, edge or corner of a pixel, about which a disc is symmetric.
  Vec centre_of_disc(Vec place) const;
  void set(Cell pixel, Rgba colour);
  Canvas canvas() const;

 private:
  Rgba& at(Cell pixel) { return pixels_[pixel.y * size_.x + pixel.x]; }
  void blend(Cell pixel, Rgba colour, double coverage);
  Rgba thinned(Rgba colour, double width) const;
  void fill(const std::vector<Vec>& polygon, Rgba colour);
  void stroke(const std::vector<Vec>& line, double width, Rgba colour);
  void paint_ellipse(const Ellipse& ellipse, const Shape& shape);
  void paint_path(const Path& path, const Shape& shape);
  void write(const Label& label, Rgba colour);

  Cell size_;
  Vec origin_;
  /// Pixels to the unit.
  double scale_;
  bool smooth_;
  std::vector<Rgba> pixels_;
  /// For each cell; a space where there is none.
  Canvas letters_;
};

}  // namespace jeux::ui::render

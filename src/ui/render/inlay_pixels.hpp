#pragma once

// The pixels of an inlay, and the parts of them that a terminal must be sent. All cells here are
// counted from the inlay's corner.

#include <vector>

#include "src/ui/render/canvas.hpp"
#include "src/ui/render/image.hpp"

namespace jeux::ui::render {

class CellSet {
 public:
  explicit CellSet(Cell size) : size_(size), held_(static_cast<std::size_t>(size.x) * size.y) {}

  Cell size() const { return size_; }
  bool holds(Cell cell) const { return held_[cell.y * size_.x + cell.x]; }
  void add(Cell cell) { held_[cell.y * size_.x + cell.x] = true; }
  /// A few that cover the set exactly, each within one tile of a grid.
  std::vector<Rect> rectangles(Cell tile) const;

 private:
  Cell size_;
  std::vector<bool> held_;
};

/// An image to be laid from the corner of a cell. It has no pixels if there is nothing to lay.
struct Sprite {
  Cell corner;
  Image image;
};

class InlayPixels {
 public:
  InlayPixels(Inlay inlay, Cell cell_pixels);

  const Inlay& inlay() const { return inlay_; }
  const Image& backdrop() const { return backdrop_; }
  /// The backdrop with the drawing over it, but not the cursor.
  const Image& whole() const { return whole_; }
  /// The whole, as it was before the last update that changed it.
  const Image& earlier() const { return earlier_; }

  /// Whether another inlay differs only in its drawing and its cursor.
  bool shares_backdrop(const Inlay& other) const;
  /// Becomes such an inlay, and gives the cells that it had to paint again.
  std::vector<Rect> update(const Inlay& next);

  Sprite cut(const Image& image, Rect cells) const;
  /// What must be laid on an image, within some cells, to make the whole of it.
  Sprite difference_from(const Image& under, Rect cells) const;
  /// The four corners of the cursor, on the cells that are seen. When `erasing` they have the
  /// pixels of the picture.
  Sprite cursor(const CellSet& seen, bool erasing) const;

 private:
  Inlay inlay_;
  Cell cell_pixels_;
  Image backdrop_;
  Image whole_;
  Image earlier_;
};

}  // namespace jeux::ui::render

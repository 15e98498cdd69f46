#pragma once

// The pixels of an inlay, and the parts of them that a terminal must be sent.

#include <functional>
#include <vector>

#include "src/ui/render/cairo.hpp"
#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

class CellSet {
 public:
  explicit CellSet(Cell size) : size_(size), held_(static_cast<std::size_t>(size.x) * size.y) {}

  void add(Cell cell) { held_[cell.y * size_.x + cell.x] = true; }
  /// A few that cover the set exactly, none larger than `largest`.
  std::vector<Rect> rectangles(Cell largest) const;

 private:
  Cell size_;
  std::vector<bool> held_;
};

/// Without its cursor.
Image paint(const Inlay& inlay, Cell cell_pixels);
/// Brings an image of an earlier drawing up to date. False if there was nothing to do.
bool repaint(Image& image, const Drawing& earlier, const Inlay& inlay, Cell cell_pixels);

Image cropped(const Image& image, Rect part);
std::size_t hash_of(const Image& image, Rect part, Rgba salt);

struct Sprite {
  /// A cell of the inlay.
  Cell corner;
  Image image;
};

/// The four corners of the cursor, on the cells that are seen; empty if none is. With `under`, they
/// are filled with its pixels, and so wipe the cursor out.
Sprite cursor_sprite(const Inlay& inlay, Cell cell_pixels, const Image* under,
                     const std::function<bool(Cell)>& is_seen);

}  // namespace jeux::ui::render

#include "src/ui/render/inlay_pixels.hpp"

#include <algorithm>
#include <cmath>

#include "src/ui/render/cairo.hpp"

namespace jeux::ui::render {
namespace {

/// The least that holds a box of the drawing, on a grid of so many steps across the inlay.
Rect covering(const Inlay& inlay, Box box, Cell steps) {
  const Vec size = inlay.view.size();
  const auto x = [&](double at) {
    return std::clamp((at - inlay.view.low.x) / size.x, 0.0, 1.0) * steps.x;
  };
  const auto y = [&](double at) {
    return std::clamp((at - inlay.view.low.y) / size.y, 0.0, 1.0) * steps.y;
  };
  return Rect::between({static_cast<int>(x(box.low.x)), static_cast<int>(y(box.low.y))},
                       {static_cast<int>(std::ceil(x(box.high.x))) - 1,
                        static_cast<int>(std::ceil(y(box.high.y))) - 1});
}

}  // namespace

std::vector<Rect> CellSet::rectangles(Cell tile) const {
  std::vector<bool> left = held_;
  const auto spans = [&](int x, int y, int width) {
    const auto first = left.begin() + y * size_.x + x;
    return x + width <= size_.x && std::find(first, first + width, false) == first + width;
  };
  std::vector<Rect> parts;
  for (int index = 0; index < std::ssize(left); ++index) {
    if (!left[index]) continue;
    Rect part{index % size_.x, index / size_.x};
    while ((part.x + part.width) % tile.x != 0 && spans(part.x + part.width, part.y, 1))
      ++part.width;
    while ((part.y + part.height) % tile.y != 0 && part.y + part.height < size_.y &&
           spans(part.x, part.y + part.height, part.width))
      ++part.height;
    for (int y = part.y; y < part.y + part.height; ++y)
      std::fill_n(left.begin() + y * size_.x + part.x, part.width, false);
    parts.push_back(part);
  }
  return parts;
}

InlayPixels::InlayPixels(Inlay inlay, Cell cell_pixels)
    : inlay_(std::move(inlay)), cell_pixels_(cell_pixels) {
  const Rect all = Rect{0, 0, inlay_.area.width, inlay_.area.height}.scaled(cell_pixels);
  backdrop_ = Image({all.width, all.height}, pixel_of(inlay_.background));
  rasterise(*inlay_.backdrop, inlay_.view, backdrop_, all);
  whole_ = backdrop_;
  rasterise(*inlay_.drawing, inlay_.view, whole_, all);
  earlier_ = whole_;
}

bool InlayPixels::shares_backdrop(const Inlay& other) const {
  return inlay_.area == other.area && inlay_.view.low == other.view.low &&
         inlay_.view.high == other.view.high && inlay_.background == other.background &&
         inlay_.backdrop->shapes == other.backdrop->shapes;
}

std::vector<Rect> InlayPixels::update(const Inlay& next) {
  const std::vector<Box> boxes = differences(*inlay_.drawing, *next.drawing);
  inlay_ = next;
  if (!boxes.empty()) earlier_ = whole_;
  // Smooth edges reach a pixel beyond their shapes.
  const double fringe = 2 * inlay_.view.size().x / whole_.size.x;
  std::vector<Rect> changed;
  for (const Box& box : boxes) {
    const Rect part = covering(inlay_, box.grown(fringe), whole_.size);
    if (part.width <= 0 || part.height <= 0) continue;
    for (int y = part.y; y < part.y + part.height; ++y)
      std::copy_n(backdrop_.row(y) + part.x, part.width, whole_.row(y) + part.x);
    rasterise(*inlay_.drawing, inlay_.view, whole_, part);
    changed.push_back(covering(inlay_, box.grown(fringe), {inlay_.area.width, inlay_.area.height}));
  }
  return changed;
}

Sprite InlayPixels::cut(const Image& image, Rect cells) const {
  const Rect part = cells.scaled(cell_pixels_);
  Sprite sprite{{cells.x, cells.y}, Image({part.width, part.height})};
  for (int y = 0; y < part.height; ++y)
    std::copy_n(image.row(part.y + y) + part.x, part.width, sprite.image.row(y));
  return sprite;
}

Sprite InlayPixels::difference_from(const Image& under, Rect cells) const {
  const auto differs = [&](Rect part) {
    for (int y = part.y; y < part.y + part.height; ++y) {
      const Pixel* first = whole_.row(y) + part.x;
      if (!std::equal(first, first + part.width, under.row(y) + part.x)) return true;
    }
    return false;
  };
  std::optional<Rect> needed;
  for (int y = cells.y; y < cells.y + cells.height; ++y) {
    for (int x = cells.x; x < cells.x + cells.width; ++x) {
      const Rect cell{x, y};
      if (differs(cell.scaled(cell_pixels_))) needed = cell.joined(needed.value_or(cell));
    }
  }
  if (!needed) return {};
  Sprite sprite = cut(whole_, *needed);
  const Rect part = needed->scaled(cell_pixels_);
  for (int y = 0; y < part.height; ++y) {
    Pixel* row = sprite.image.row(y);
    std::transform(row, row + part.width, under.row(part.y + y) + part.x, row,
                   [](Pixel now, Pixel before) { return now == before ? 0 : now; });
  }
  return sprite;
}

Sprite InlayPixels::cursor(const CellSet& seen, bool erasing) const {
  if (!inlay_.cursor) return {};
  const Rect box = covering(inlay_, inlay_.cursor->box, whole_.size);
  const Cell corner{box.x / cell_pixels_.x, box.y / cell_pixels_.y};
  const Cell origin{corner.x * cell_pixels_.x, corner.y * cell_pixels_.y};
  Image image({box.x + box.width - origin.x, box.y + box.height - origin.y});
  // Bounded, since what lies under the corners must be sent again at each step.
  const int side = std::min(box.width, box.height);
  const int arm = std::clamp(side * 3 / 10, 5, 22);
  const int thickness = std::clamp(side / 11, 4, 6);
  const Rgba colour = inlay_.cursor->colour;
  const Rgba edge = contrast(colour, rgb(0)) > 6 ? rgb(0x101010) : rgb(0xffffff);
  bool any = false;
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) {
      const auto [near, far] = std::minmax({std::min(x - box.x, box.x + box.width - 1 - x),
                                            std::min(y - box.y, box.y + box.height - 1 - y)});
      if (near >= thickness || far >= arm || !seen.holds({x / cell_pixels_.x, y / cell_pixels_.y}))
        continue;
      any = true;
      const Pixel own = pixel_of(near == 0 ? edge : colour);
      image.row(y - origin.y)[x - origin.x] = erasing ? whole_.row(y)[x] : own;
    }
  }
  return any ? Sprite{corner, std::move(image)} : Sprite{};
}

}  // namespace jeux::ui::render

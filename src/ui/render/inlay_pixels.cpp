#include "src/ui/render/inlay_pixels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace jeux::ui::render {
namespace {

std::size_t offset_of(const Image& image, int x, int y) {
  return 4 * (static_cast<std::size_t>(y) * image.width + x);
}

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

Image paint_cells(const Inlay& inlay, Rect cells, Cell cell_pixels) {
  const Vec size = inlay.view.size();
  const auto place = [&](int x, int y) {
    return inlay.view.low + Vec{size.x * x / inlay.area.width, size.y * y / inlay.area.height};
  };
  const Rect pixels = cells.scaled(cell_pixels);
  return rasterise(*inlay.drawing,
                   {place(cells.x, cells.y), place(cells.x + cells.width, cells.y + cells.height)},
                   pixels.width, pixels.height, inlay.background);
}

/// Merges the colours that are alike, until few are left: each costs a sixel image 30 bytes or
/// more.
void thin_out_colours(Image& image) {
  constexpr std::size_t most_colours = 40;
  for (int tolerance = 3;; tolerance += tolerance / 2) {
    std::vector<std::uint8_t> rgba = image.rgba;
    std::vector<const std::uint8_t*> kept;
    for (std::size_t offset = 0; offset < rgba.size() && kept.size() <= most_colours; offset += 4) {
      std::uint8_t* pixel = &rgba[offset];
      if (pixel[3] == 0) continue;
      const auto alike = std::ranges::find_if(kept, [&](const std::uint8_t* other) {
        return std::equal(pixel, pixel + 3, other,
                          [&](int one, int two) { return std::abs(one - two) <= tolerance; });
      });
      if (alike == kept.end()) {
        kept.push_back(pixel);
      } else {
        std::copy_n(*alike, 3, pixel);
      }
    }
    if (kept.size() > most_colours) continue;
    image.rgba = std::move(rgba);
    return;
  }
}

}  // namespace

std::vector<Rect> CellSet::rectangles(Cell largest) const {
  std::vector<bool> left = held_;
  const auto holds = [&](int x, int y, int width) {
    const auto first = left.begin() + y * size_.x + x;
    return x + width <= size_.x && std::find(first, first + width, false) == first + width;
  };
  std::vector<Rect> parts;
  for (int index = 0; index < std::ssize(left); ++index) {
    if (!left[index]) continue;
    Rect part{index % size_.x, index / size_.x};
    while (part.width < largest.x && holds(part.x + part.width, part.y, 1)) ++part.width;
    while (part.height < std::min(largest.y, size_.y - part.y) &&
           holds(part.x, part.y + part.height, part.width))
      ++part.height;
    for (int y = part.y; y < part.y + part.height; ++y)
      std::fill_n(left.begin() + y * size_.x + part.x, part.width, false);
    parts.push_back(part);
  }
  return parts;
}

Image paint(const Inlay& inlay, Cell cell_pixels) {
  return paint_cells(inlay, {0, 0, inlay.area.width, inlay.area.height}, cell_pixels);
}

bool repaint(Image& image, const Drawing& earlier, const Inlay& inlay, Cell cell_pixels) {
  const std::vector<Box> boxes = differences(earlier, *inlay.drawing);
  if (boxes.empty()) return false;
  Box all = boxes.front();
  for (const Box& box : boxes) all = all.joined(box);
  // Smooth edges reach a pixel beyond their shapes.
  const double fringe = 2 * inlay.view.size().x / image.width;
  const Rect cells = covering(inlay, all.grown(fringe), {inlay.area.width, inlay.area.height});
  if (cells.width <= 0 || cells.height <= 0) return false;
  const Image part = paint_cells(inlay, cells, cell_pixels);
  const Rect place = cells.scaled(cell_pixels);
  for (int y = 0; y < part.height; ++y)
    std::copy_n(&part.rgba[offset_of(part, 0, y)], 4 * part.width,
                &image.rgba[offset_of(image, place.x, place.y + y)]);
  return true;
}

Image cropped(const Image& image, Rect part) {
  Image crop{part.width, part.height};
  crop.rgba.resize(offset_of(crop, 0, part.height));
  for (int y = 0; y < part.height; ++y)
    std::copy_n(&image.rgba[offset_of(image, part.x, part.y + y)], 4 * part.width,
                &crop.rgba[offset_of(crop, 0, y)]);
  return crop;
}

std::size_t hash_of(const Image& image, Rect part, Rgba salt) {
  std::size_t hash = 65536 * salt.red + 256 * salt.green + salt.blue;
  for (int y = part.y; y < part.y + part.height; ++y) {
    const auto* row = reinterpret_cast<const char*>(&image.rgba[offset_of(image, part.x, y)]);
    hash = 31 * hash + std::hash<std::string_view>{}({row, std::size_t{4} * part.width});
  }
  return hash;
}

Sprite cursor_sprite(const Inlay& inlay, Cell cell_pixels, const Image* under,
                     const std::function<bool(Cell)>& is_seen) {
  const Rect whole = inlay.area.scaled(cell_pixels);
  const Rect box = covering(inlay, inlay.cursor->box, {whole.width, whole.height});
  const Cell corner{box.x / cell_pixels.x, box.y / cell_pixels.y};
  const Cell origin{corner.x * cell_pixels.x, corner.y * cell_pixels.y};
  Image image{box.x + box.width - origin.x, box.y + box.height - origin.y};
  image.rgba.resize(offset_of(image, 0, image.height));
  // Bounded, since what lies under the corners must be sent again at each step.
  const int side = std::min(box.width, box.height);
  const int arm = std::clamp(side * 3 / 10, 5, 22);
  const int thickness = std::clamp(side / 11, 4, 6);
  const Rgba colour = inlay.cursor->colour;
  const Rgba edge = contrast(colour, rgb(0)) > 6 ? rgb(0x101010) : rgb(0xffffff);
  bool seen = false;
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) {
      const auto [near, far] = std::minmax({std::min(x - box.x, box.x + box.width - 1 - x),
                                            std::min(y - box.y, box.y + box.height - 1 - y)});
      if (near >= thickness || far >= arm || !is_seen({x / cell_pixels.x, y / cell_pixels.y}))
        continue;
      seen = true;
      const Rgba ink = near == 0 ? edge : colour;
      const std::array<std::uint8_t, 4> own{ink.red, ink.green, ink.blue, 255};
      std::copy_n(under != nullptr ? &under->rgba[offset_of(*under, x, y)] : own.data(), 4,
                  &image.rgba[offset_of(image, x - origin.x, y - origin.y)]);
    }
  }
  if (under != nullptr) thin_out_colours(image);
  return seen ? Sprite{corner, std::move(image)} : Sprite{};
}

}  // namespace jeux::ui::render

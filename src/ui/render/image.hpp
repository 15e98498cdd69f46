#pragma once

#include <cstdint>
#include <vector>

#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

/// 0xAARRGGBB, as cairo has it. In an Image it is opaque, or else nought.
using Pixel = std::uint32_t;

constexpr Pixel pixel_of(Rgba colour) {
  return 255U << 24U | Pixel{colour.red} << 16U | Pixel{colour.green} << 8U | colour.blue;
}

/// Rows from the top.
struct Image {
  Image() = default;
  explicit Image(Cell extent, Pixel ground = 0)
      : size(extent), pixels(static_cast<std::size_t>(size.x) * size.y, ground) {}

  Pixel* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * size.x; }
  const Pixel* row(int y) const { return pixels.data() + static_cast<std::ptrdiff_t>(y) * size.x; }

  Cell size;
  std::vector<Pixel> pixels;
};

/// An image in a few colours.
struct IndexedImage {
  static constexpr std::uint8_t transparent = 255;

  std::vector<Rgba> palette;
  /// For each pixel, its place in the palette.
  std::vector<std::uint8_t> numbers;
};

/// A colour that covers much is kept, and comes out the same in every image, so that patches match.
IndexedImage quantised(const Image& image, std::size_t most_colours);

}  // namespace jeux::ui::render

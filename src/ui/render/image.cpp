#include "src/ui/render/image.hpp"

#include <algorithm>
#include <cmath>

namespace jeux::ui::render {
namespace {

/// The pixels that are alike in the six high bits of each channel. Sixel's own steps are little
/// finer.
struct Shade {
  Rgba colour;
  int pixels = 0;
  std::uint8_t nearest = 0;
  /// Squared, from that colour of the palette.
  int distance = 1 << 20;
  float weight = 0;
};

std::size_t key_of(Pixel pixel) {
  return (pixel >> 6U & 0x3f000U) | (pixel >> 4U & 0xfc0U) | (pixel >> 2U & 0x3fU);
}

int squared_distance(Rgba one, Rgba other) {
  const int red = one.red - other.red;
  const int green = one.green - other.green;
  const int blue = one.blue - other.blue;
  return red * red + green * green + blue * blue;
}

/// Takes again and again the shade that is worst served, as k-means++ does by lot.
std::vector<Rgba> choose_palette(std::vector<Shade>& shades, std::size_t most_colours) {
  for (Shade& shade : shades) shade.weight = std::pow(static_cast<float>(shade.pixels), 0.75F);
  std::vector<Rgba> palette;
  const Shade* worst = &*std::ranges::max_element(shades, {}, &Shade::pixels);
  while (worst != nullptr && palette.size() < most_colours) {
    const Rgba colour = palette.emplace_back(worst->colour);
    worst = nullptr;
    // Less than this is a few pixels that are a step or two off.
    float greatest = 150;
    for (Shade& shade : shades) {
      if (const int distance = squared_distance(shade.colour, colour); distance < shade.distance) {
        shade.distance = distance;
        shade.nearest = palette.size() - 1;
      }
      const float error = shade.weight * static_cast<float>(shade.distance);
      if (error <= greatest) continue;
      greatest = error;
      worst = &shade;
    }
  }
  return palette;
}

}  // namespace

IndexedImage quantised(const Image& image, std::size_t most_colours) {
  std::vector<Shade> shades;
  // From 1, for each key that has been seen.
  std::vector<std::uint32_t> places(key_of(0xffffff) + 1);
  for (const Pixel pixel : image.pixels) {
    if (pixel == 0) continue;
    std::uint32_t& place = places[key_of(pixel)];
    if (place == 0) {
      shades.push_back({rgb((pixel & 0xfcfcfcU) | 0x020202U)});
      place = shades.size();
    }
    ++shades[place - 1].pixels;
  }
  IndexedImage indexed{{}, std::vector(image.pixels.size(), IndexedImage::transparent)};
  if (shades.empty()) return indexed;
  indexed.palette = choose_palette(shades, most_colours);
  std::ranges::transform(image.pixels, indexed.numbers.begin(), [&](Pixel pixel) {
    return pixel == 0 ? IndexedImage::transparent : shades[places[key_of(pixel)] - 1].nearest;
  });
  return indexed;
}

}  // namespace jeux::ui::render

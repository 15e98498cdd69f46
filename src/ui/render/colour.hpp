#pragma once

#include <cstdint>

namespace jeux::ui::render {

struct Rgba {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  /// Nothing is painted with 0.
  std::uint8_t alpha = 0;

  friend bool operator==(Rgba, Rgba) = default;
  Rgba faded(double opacity) const;
};

constexpr Rgba rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex), 255};
}
Rgba mixed(Rgba from, Rgba to, double share);
Rgba lighter(Rgba colour, double share);
Rgba darker(Rgba colour, double share);
/// WCAG's ratio, from 1 to 21.
double contrast(Rgba one, Rgba other);
/// Whether white shows better on it than black.
bool is_dark(Rgba colour);
/// Made darker on a light ground, or lighter on a dark one, until it has that contrast with it.
Rgba set_off(Rgba colour, Rgba ground, double least_contrast);

}  // namespace jeux::ui::render

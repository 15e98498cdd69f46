#include "src/ui/render/colour.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace jeux::ui::render {
namespace {

/// As WCAG 2 defines it.
double luminance(Rgba colour) {
  static const std::array<double, 256> linear = [] {
    std::array<double, 256> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
      const double level = static_cast<double>(index) / 255;
      table[index] = level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    }
    return table;
  }();
  return 0.2126 * linear[colour.red] + 0.7152 * linear[colour.green] + 0.0722 * linear[colour.blue];
}

}  // namespace

Rgba Rgba::faded(double opacity) const {
  return {red, green, blue, static_cast<std::uint8_t>(std::lround(alpha * opacity))};
}

Rgba mixed(Rgba from, Rgba to, double share) {
  const auto mix = [&](std::uint8_t Rgba::*channel) {
    return static_cast<std::uint8_t>(
        std::lround(from.*channel + (to.*channel - from.*channel) * share));
  };
  return {mix(&Rgba::red), mix(&Rgba::green), mix(&Rgba::blue), mix(&Rgba::alpha)};
}

Rgba lighter(Rgba colour, double share) {
  return mixed(colour, rgb(0xffffff), share);
}

Rgba darker(Rgba colour, double share) {
  return mixed(colour, rgb(0), share);
}

double contrast(Rgba one, Rgba other) {
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

bool is_dark(Rgba colour) {
  return contrast(colour, rgb(0xffffff)) > contrast(colour, rgb(0));
}

Rgba set_off(Rgba colour, Rgba ground, double least_contrast) {
  const Rgba extreme = is_dark(ground) ? rgb(0xffffff) : rgb(0);
  for (int step = 0; step < 16; ++step) {
    const Rgba moved = mixed(colour, extreme, step / 16.0);
    if (contrast(moved, ground) >= least_contrast) return moved;
  }
  return extreme;
}

}  // namespace jeux::ui::render

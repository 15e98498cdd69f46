#pragma once

// Drawings as pixels and as PDF. cairo is loaded when first asked for, so it costs the other modes
// nothing. All but `lack_of_cairo` throw an Error with that sentence if it is missing.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "src/ui/render/drawing.hpp"

namespace jeux::ui::render {

/// Rows from the top, four bytes a pixel: red, green, blue, and alpha, not premultiplied.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

/// Why this program cannot paint pixels, in the user's language; empty if it can.
std::string lack_of_cairo();

/// The part of a drawing within `view`, stretched to so many pixels, over a background.
Image rasterise(const Drawing& drawing, Box view, int width, int height, Rgba background = {});
/// The bytes of a file, so many pixels wide.
std::string to_png(const Drawing& drawing, int width);
/// The bytes of a file with a page for each drawing, whose units are millimetres.
std::string to_pdf(std::span<const Drawing> pages, const std::string& title);

}  // namespace jeux::ui::render

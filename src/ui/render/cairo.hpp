#pragma once

// Drawings as pixels and as PDF. cairo is loaded when first asked for, so it costs the other modes
// nothing. All but `lack_of_cairo` throw an Error with that sentence if it is missing.

#include <span>
#include <string>

#include "src/ui/render/drawing.hpp"
#include "src/ui/render/image.hpp"

namespace jeux::ui::render {

/// Why this program cannot paint pixels, in the user's language; empty if it can.
std::string lack_of_cairo();

/// Paints over one part of an opaque image, which `view` would fill.
void rasterise(const Drawing& drawing, Box view, Image& image, Rect part);
/// The bytes of a file, so many pixels wide.
std::string to_png(const Drawing& drawing, int width);
/// The bytes of a file with a page for each drawing, whose units are millimetres.
std::string to_pdf(std::span<const Drawing> pages, const std::string& title);

}  // namespace jeux::ui::render

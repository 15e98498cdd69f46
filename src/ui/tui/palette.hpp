#pragma once

#include "src/ui/render/canvas.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::ui::tui {

/// How a character is written. A colour is a number of the terminal's table, or `direct` plus red,
/// green and blue.
struct Pen {
  static constexpr int own = -1;
  static constexpr int direct = 1 << 24;

  int fore = own;
  int back = own;
  bool bold = false;
  bool reverse = false;

  friend bool operator==(Pen, Pen) = default;
};

/// Turns inks and colours into the nearest that the terminal has. The page keeps the terminal's own
/// colours; a board brings its own, so that White is white on any background.
Pen pen_for(const render::Glyph& glyph, render::ColourDepth depth);

}  // namespace jeux::ui::tui

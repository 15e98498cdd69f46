#pragma once

// Colours, for terminals that have only a table of them.

#include "src/ui/render/canvas.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::ui::render {

/// Its own colour, or else the usual one of its ink or its ground. That of the page is transparent.
Rgba fore_of(const Glyph& glyph);
Rgba back_of(const Glyph& glyph);

/// The colour itself, or black or white if it could not be read on that background.
Rgba legible(Rgba colour, Rgba back);

/// Among the first 16 of a terminal's table, or with `Indexed` among the other 240, which a person
/// seldom changes.
int nearest_number(Rgba colour, ColourDepth depth);

/// The style's theme, in colours that the terminal can keep apart.
Scheme scheme_in_cells(const Style& style, Look look = {});

}  // namespace jeux::ui::render

#pragma once

#include "games/core/scene.hpp"
#include "src/drawing/canvas.hpp"

namespace jeux {

Glyph glyph_of(const Piece& piece, bool ascii);

/// The board with what stands on it.
Canvas draw_board(const Layout& layout, const Scene& scene, bool ascii);

}  // namespace jeux

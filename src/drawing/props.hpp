#pragma once

// What lies beside a board: sticks, shells, dice and cards.

#include <string_view>

#include "games/core/scene.hpp"
#include "src/drawing/canvas.hpp"

namespace jeux {

/// A card or a die, with a cell for the cursor on either side of its face.
inline constexpr Cell tile_size{4, 3};

Canvas draw_tile(std::string_view face, bool ascii);
/// Sticks or shells side by side, and what they are worth.
Canvas draw_lots(const Throw& thrown, bool ascii);

}  // namespace jeux

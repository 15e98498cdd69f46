#pragma once

// What lies beside a board: sticks, shells, dice and cards.

#include <string_view>

#include "games/api/scene.hpp"
#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

// A card or a die has a cell for the cursor on either side of its face.
Canvas draw_card(std::string_view rank, bool ascii);
Canvas draw_die(int pips, bool ascii);
/// Sticks or shells side by side, and what they are worth.
Canvas draw_lots(const Throw& thrown, bool ascii);

}  // namespace jeux::ui::render

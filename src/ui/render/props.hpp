#pragma once

// What lies beside a board: sticks, shells, dice and cards.

#include "games/api/scene.hpp"
#include "src/ui/render/canvas.hpp"
#include "src/ui/render/card.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::ui::render {

// Each is as large as the room and the style allow, and no smaller than 4 by 3 for a card and 5 by
// 3 for a die. The first and the last cell of the middle row are free for the cursor.
Canvas draw_card(const Card& card, const Style& style, Cell room = {});
Canvas draw_die(int pips, const Style& style, Cell room = {});
/// Sticks or shells side by side, and what they are worth.
Canvas draw_lots(const Throw& thrown, Look look, const Style& style, Cell room = {});
/// One cell that stands for a piece in a line of text.
Glyph emblem_of(const Piece& piece, const Style& style);

}  // namespace jeux::ui::render

#pragma once

#include "src/tui/tableau.hpp"

namespace jeux {

/// Draws the board in the middle of an area. Each mark has a shape of its own as well as a colour.
void draw_marked_board(Canvas& canvas, Rect area, const Layout& layout, const Scene& scene,
                       const Marks& marks, SpotMap& spots);

}  // namespace jeux

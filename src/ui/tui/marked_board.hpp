#pragma once

#include "src/ui/tui/screen_model.hpp"

namespace jeux::ui::tui {

/// Draws the board in the middle of an area. Each mark has a shape of its own as well as a colour.
void draw_marked_board(render::Canvas& canvas, Rect area, const Layout& layout, const Scene& scene,
                       const Marks& marks, SpotMap& spots);

}  // namespace jeux::ui::tui

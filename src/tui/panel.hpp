#pragma once

#include "src/tui/tableau.hpp"

namespace jeux {

/// The title, the seats, the throw, the hand and the turns: in one column beside a board, or in
/// three below it.
void draw_panel(Canvas& canvas, Rect area, bool beside, const Tableau& tableau, SpotMap& spots);

}  // namespace jeux

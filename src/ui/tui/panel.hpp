#pragma once

#include "src/ui/tui/screen_model.hpp"

namespace jeux::ui::tui {

/// The title, the seats, the throw, the hand and the turns: in one column beside a board, or in
/// three below it.
void draw_panel(render::Canvas& canvas, Rect area, bool beside, const ScreenModel& model,
                SpotMap& spots);

}  // namespace jeux::ui::tui

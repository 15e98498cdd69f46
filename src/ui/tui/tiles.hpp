#pragma once

#include "src/ui/tui/screen_model.hpp"

namespace jeux::ui::tui {

/// A row of cards or of dice, with their marks. There must be one at least.
render::Canvas draw_tiles(Spot::Kind kind, const ScreenModel& model, Cell room, SpotMap& spots);

}  // namespace jeux::ui::tui

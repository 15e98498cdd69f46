#pragma once

#include "games/api/game.hpp"
#include "src/ui/render/page.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::ui::render {

/// The game's lessons, each with its position before and after the move.
void add_examples(Page& page, const Selection& selection, int width, Style style);

}  // namespace jeux::ui::render

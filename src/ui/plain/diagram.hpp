#pragma once

#include "games/api/game.hpp"

namespace jeux::ui::plain {

/// The board in characters, its legend, and what lies beside it.
void show_diagram(const Game& game, const Scene& scene, bool turned);

}  // namespace jeux::ui::plain

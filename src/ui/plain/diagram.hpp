#pragma once

#include "base/spelling.hpp"
#include "games/api/game.hpp"

namespace jeux::ui::plain {

inline constexpr int line_width = 79;

void say_all(const Words& lines);
/// The board in characters, its legend, and what lies beside it.
void show_diagram(const Game& game, const Scene& scene, bool turned);

}  // namespace jeux::ui::plain

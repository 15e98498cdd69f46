#pragma once

// A track that winds over squares is drawn as a maze: it goes through doorways, between walls.

#include "games/board/plan.hpp"

namespace jeux::ui::render {

/// Whether its sides are doorways and walls.
bool is_in_maze(const BoardPlan& plan, const Site& site);

/// For a square's top, right, bottom or left side, from 0 to 3: whether a track crosses it.
bool is_doorway(const BoardPlan& plan, Point square, int side);

}  // namespace jeux::ui::render

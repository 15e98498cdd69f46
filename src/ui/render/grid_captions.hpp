#pragma once

#include "src/ui/render/grid.hpp"

namespace jeux::ui::render {

/// Each caption on free cells near its place, and close against the figure if it is outside it. A
/// title for which the room has no place is left out.
std::vector<Inscription> place_captions(const BoardPlan& plan, const Grid& grid, Rect figure,
                                        Cell room);

}  // namespace jeux::ui::render

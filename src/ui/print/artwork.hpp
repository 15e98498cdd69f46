#pragma once

// How boards and pieces look on paper.

#include "games/api/scene.hpp"
#include "src/ui/print/diagram.hpp"
#include "src/ui/print/svg.hpp"

namespace jeux::ui::print {

/// In the units of the diagram.
Svg draw_diagram(const Diagram& diagram);
/// The same, with the pieces of a scene on it.
Svg draw_diagram(Diagram diagram, const Scene& scene);

/// One piece, whatever its count. Sides differ in tone and in emblem, so that none needs colour.
void draw_piece(Svg& svg, const Piece& piece, Vector centre, double diameter);

}  // namespace jeux::ui::print

#pragma once

#include "games/api/position.hpp"
#include "src/ui/render/drawing.hpp"

namespace jeux::ui::print {

/// A position as an onlooker sees it, in millimetres: the board with the last move marked and,
/// below it, whose turn it is, the throw and the tallies.
render::Drawing diagram_of(const Position& position, const render::Theme& theme);

/// The board as it is set out, and nothing else.
render::Drawing portrait_of(const Game& game, const render::Theme& theme);

}  // namespace jeux::ui::print

#pragma once

#include "games/api/game.hpp"
#include "src/ui/render/canvas.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::ui::render {

/// "White: ○ soldier.", for each kind of piece in the scene and for each seat that has none yet.
std::string legend(const Game& game, const Scene& scene, bool ascii);

/// A board in characters, at the size that it has on a screen of 80 by 24.
Canvas draw_diagram(const Game& game, const Scene& scene, Style style, bool turned = false);

/// A game's aim, rules, start diagram, terms, notation, variants, history and examples.
Words rules_page(const Game& game, int width, bool ascii);
/// The same page, for a screen with colours.
Canvas rules_sheet(const Game& game, int width, const Style& style);

}  // namespace jeux::ui::render

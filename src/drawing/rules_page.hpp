#pragma once

#include "games/core/game.hpp"
#include "games/core/spelling.hpp"

namespace jeux {

/// A game's origin, aim, start diagram, rules, notation and variants, as lines of text.
Words rules_page(const Game& game, int width, bool ascii);

}  // namespace jeux

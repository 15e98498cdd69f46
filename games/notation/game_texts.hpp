#pragma once

// What the screen, the rules and the printed pages all say of a game.

#include <string>
#include "games/api/game.hpp"

namespace jeux {

/// The name of the game, with its variants.
std::string game_title(const Game& game);
/// The line that says how the default rules are lopsided, if they are in play.
std::string imbalance_of(const Selection& selection);
/// The variant's id and what it changes, and whether it is in play.
std::string describe_variant(const Selection& selection, const Variant& variant);

}  // namespace jeux

#pragma once

// Othello as other programs write it.

#include <string>
#include <string_view>

#include "games/notation/foreign.hpp"

namespace jeux::othello {

const Foreign& foreign();

/// The French federation's base of tournament games.
FileForm wthor_form();
/// SGF, and the GGF of game servers and NBoard.
FileForm sgf_form();

/// Our text for the position that 64 squares and the mover give, in any program's letters, after
/// any transcript that follows them. Other text is given back as it is. Throws an Error.
std::string own_position(const Game& game, std::string_view text);

}  // namespace jeux::othello

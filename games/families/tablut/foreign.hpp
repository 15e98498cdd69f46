#pragma once

// Tablut as other programs write it.

#include <string>
#include <string_view>

#include "games/notation/foreign.hpp"

namespace jeux::tablut {

const Foreign& foreign();

/// OpenTafl's `.otg`.
FileForm opentafl_form();
/// The logs of the referee of Bologna's Tablut Challenge.
FileForm challenge_form();

/// Our text for a position of OpenTafl, such as "/3ttt3/4t4/.../". That names no mover, so it is
/// the first seat unless a number follows. Other text is given back as it is. Throws an Error.
std::string own_position(std::string_view text);

/// The refusal of the tafl games that have another board.
std::string other_board(std::size_t size);

}  // namespace jeux::tablut

#pragma once

// Nine Men's Morris as Sanmill and PlayOK write it.

#include <string>
#include <string_view>

#include "games/notation/foreign.hpp"

namespace jeux::mills {

const Foreign& moulin_foreign();

/// Our text for Sanmill's FEN. Other text is given back as it is. Throws an Error.
std::string own_moulin_position(const Board& board, std::string_view text);

}  // namespace jeux::mills

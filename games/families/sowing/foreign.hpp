#pragma once

// Oware as PlayStrategy and OGN write it.

#include <string>
#include <string_view>

#include "games/notation/foreign.hpp"

namespace jeux::sowing {

const Foreign& awale_foreign();

/// Our text for the FEN of either. Other text is given back as it is.
std::string own_awale_position(std::string_view text);

}  // namespace jeux::sowing

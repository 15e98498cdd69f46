#pragma once

#include <string>

#include "ai/player.hpp"

namespace jeux::protocol {

/// With a `rank` other than 0, it is one of several lines, and tells any margin.
std::string info_line(const Game& game, const ai::Choice& choice, std::size_t rank);

}  // namespace jeux::protocol

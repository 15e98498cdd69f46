#pragma once

// A sentence on what a move leads to; empty where the lines show nothing concrete.

#include <string>

#include "games/api/position.hpp"

namespace jeux::learn::puzzles {

/// The harm that follows a wrong action, and not what the right one would have gained.
std::string why_wrong(const Position& before, Action wrong, Action right);
std::string why_right(const Position& before, Action right);

}  // namespace jeux::learn::puzzles

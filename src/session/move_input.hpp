#pragma once

#include <string_view>
#include <vector>
#include "games/api/position.hpp"

namespace jeux::session {

/// The actions that a person means: a typed move, the word on a button, or a throw with its dice in
/// any order. Throws an Error that says which rule refuses it.
std::vector<Action> read_move(const Position& position, std::string_view text);

}  // namespace jeux::session

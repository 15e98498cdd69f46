#pragma once

#include <string_view>
#include <vector>
#include "games/api/position.hpp"

namespace jeux::session {

/// The actions that a person means: a typed move, the word on a button, or a throw with its dice in
/// any order. Throws an Error that says which rule refuses it.
std::vector<Action> read_move(const Position& position, std::string_view text);

/// Whether the text is a button's label, in either language, with or without its parenthesis.
bool names_button(std::string_view text, std::string_view label);
/// The dice that the seat to act set aside for the roll just made. They stay so until it says
/// otherwise.
std::vector<int> held_dice(const Position& position);

}  // namespace jeux::session

#pragma once

// Words that are typed outside a game, in line mode or into a list on the full screen.

#include <optional>
#include <string_view>

#include "src/session/commands.hpp"

namespace jeux::ui::plain {

/// `Help`, `Menu` or `Quit`, which every screen takes, if the line is one of their names in a game.
std::optional<session::Verb> common_verb(std::string_view line);
/// `words` are folded, and parted by spaces.
bool is_one_of(std::string_view typed, std::string_view words);

}  // namespace jeux::ui::plain

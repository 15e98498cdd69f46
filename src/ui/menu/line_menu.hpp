#pragma once

#include <optional>

#include "src/session/lobby.hpp"
#include "src/ui/menu/choice.hpp"
#include "src/ui/plain/line_reader.hpp"

namespace jeux::ui::menu {

/// Lists the games and asks for one. Nothing if the person leaves.
std::optional<Choice> ask_for_game(const storage::PlayOptions& options,
                                   const storage::Storage& storage, session::Lobby& lobby,
                                   plain::LineReader& input);

}  // namespace jeux::ui::menu

#pragma once

#include <optional>

#include "src/session/lobby.hpp"
#include "src/tui/terminal.hpp"

namespace jeux {

/// The menu of games. Nothing if the person leaves. They may change the name that `storage` is
/// for, and the level that they pick becomes the usual one.
std::optional<Opening> choose_game(Terminal& terminal, PlayOptions& options, Storage& storage,
                                   Lobby& lobby);

}  // namespace jeux

#pragma once

#include <optional>

#include "src/session/lobby.hpp"
#include "src/ui/menu/choice.hpp"
#include "src/ui/tui/terminal.hpp"

namespace jeux::ui::menu {

/// The menu of games. Nothing if the person leaves. They may change the name that `storage` is
/// for, and the level that they pick becomes the usual one.
std::optional<Choice> choose_game(tui::Terminal& terminal, storage::PlayOptions& options,
                                  storage::Storage& storage, session::Lobby& lobby);

}  // namespace jeux::ui::menu

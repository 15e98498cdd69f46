#pragma once

#include "src/session/lobby.hpp"
#include "src/ui/desk/wish.hpp"
#include "src/ui/front/front_end.hpp"

namespace jeux::ui {

/// Shows the menu once, and does what is chosen there, short of playing a game.
desk::Departure take_choice(front::FrontEnd& front, storage::PlayOptions& options,
                            storage::Storage& storage, session::Lobby& lobby);

}  // namespace jeux::ui

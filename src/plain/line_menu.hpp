#pragma once

#include <optional>

#include "src/plain/line_reader.hpp"
#include "src/session/lobby.hpp"

namespace jeux {

/// Lists the games and asks for one. Nothing if the person leaves.
std::optional<Opening> ask_for_game(const PlayOptions& options, const Storage& storage,
                                    Lobby& lobby, LineReader& input);

}  // namespace jeux

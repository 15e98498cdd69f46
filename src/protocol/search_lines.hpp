#pragma once

// The lines that start a search and report on it.

#include <optional>
#include <string>

#include "ai/player.hpp"

namespace jeux::protocol {

/// From the words after `go`: nothing if they set no limit, and no limit for `infinite`.
std::optional<ai::Limits> read_go_limits(const Words& words, Seat seat);

std::string info_line(const Game& game, const ai::Choice& choice);

}  // namespace jeux::protocol

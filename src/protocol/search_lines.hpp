#pragma once

// The lines that start a search and report on it.

#include <optional>
#include <string>

#include "ai/player.hpp"

namespace jeux::protocol {

/// From the words after `go`: nothing if they set no limit, and no limit for `infinite`.
std::optional<ai::Limits> read_go_limits(const Words& words, Seat seat);

/// With a `rank`, from 1, it is one of several lines, and tells any margin.
std::string info_line(const Game& game, const ai::Choice& choice, std::size_t rank = 0);

}  // namespace jeux::protocol

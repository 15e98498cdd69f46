#pragma once

#include <functional>
#include <vector>

#include "ai/player.hpp"

namespace jeux::analysis {

/// The best so many actions, the best first: each is the choice among those that are left. They
/// share the request's nodes and time. With no limit it deepens until it is stopped, and `report`
/// takes each round.
std::vector<ai::Choice> best_lines(
    ai::Player& player, const Position& position, const ai::Request& request, std::size_t count,
    const std::function<void(const std::vector<ai::Choice>&)>& report);

}  // namespace jeux::analysis

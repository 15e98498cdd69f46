#pragma once

#include <vector>

#include "ai/proof/condenser/win_graph.hpp"

namespace jeux::ai::proof {

/// The graph's spots, each after all that it follows a link to, and as far as circles allow after
/// all that it has a link to. So any links to earlier spots make a strategy with no circle.
std::vector<WinGraph::Id> from_the_end(const WinGraph& graph);

}  // namespace jeux::ai::proof

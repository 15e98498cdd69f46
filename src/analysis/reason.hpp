#pragma once

// Why one action is better than another, from what happens in their two lines. Where the lines
// show nothing concrete, only the values are cited.

#include <span>

#include "src/analysis/story.hpp"

namespace jeux::analysis {

/// "this lets Black close a mill at g1 and take d6". The lines should have been lengthened. A name
/// takes the place of "this".
Reason why_worse(const Position& position, const Valuation& played, const Valuation& best,
                 const std::string& name = {});

/// Of actions in order of merit, those that show what the best gains or guards against: the first
/// that is worse, and an ordinary one.
std::vector<Valuation> foils_of(std::span<const Valuation> ranked);

/// "d6 lets White take a1", or what goes wrong with one of the others.
Reason why_best(const Position& position, const Valuation& best, std::span<const Valuation> others);

}  // namespace jeux::analysis

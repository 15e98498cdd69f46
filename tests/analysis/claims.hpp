#pragma once

#include <map>
#include <string>

#include "src/analysis/story.hpp"

namespace jeux::testing {

/// How many claims of each kind have been found true.
using ClaimCounts = std::map<std::string, int>;

/// Plays the line of a reason, and checks its English against the boards that the line goes
/// through. It fails the test if the words hold anything that it cannot check.
void check_claims(const Position& position, const analysis::Reason& reason, ClaimCounts& counts);

}  // namespace jeux::testing

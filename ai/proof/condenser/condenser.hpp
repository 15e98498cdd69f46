#pragma once

#include <functional>

#include "ai/proof/checker/proof.hpp"

namespace jeux::ai::proof {

/// Makes a proof of a win or a loss go through fewer positions, round by round, until a round
/// gains little. The checker must have passed it, and passes each smaller one before `on_smaller`
/// is given that, with its count of positions. The table may be null if it rests on none.
void condense(Proof proof, const tablebase::Tablebase* table,
              const std::function<void(const Proof&, std::size_t)>& on_smaller);

}  // namespace jeux::ai::proof

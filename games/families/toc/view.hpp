#pragma once

#include <array>
#include <cstdint>

#include "games/families/toc/state.hpp"

namespace jeux::toc {

/// The ranks that each hidden card of one hand cannot have, because the hand has since dropped a
/// card when they had a use. The oldest card comes first, and so has the most ranks ruled out.
/// A hand never grows beyond seven cards; in a position set up with more, the rest go unremarked.
using RuledOut = std::array<Ranks, 8>;

/// All that one seat knows. The true hands and the stock cannot be had from it.
struct View {
  State table;
  std::array<RuledOut, seat_count> ruled_out{};
};

}  // namespace jeux::toc

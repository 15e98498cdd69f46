#pragma once

#include "games/families/senet/rules.hpp"
#include "games/indexing/subsets.hpp"

namespace jeux::senet {

/// The last few pieces, a slice for each number of them: the squares that they hold, and then
/// which of them are the thrower's. Squares nearer the way out come first, so that most moves lead
/// to a lower number and the solver needs few passes.
class Index {
 public:
  Index(const Rules& /*rules*/, const Board& /*board*/) {
    for (int pieces = 0; pieces <= most_pieces(); ++pieces) {
      slices_.push_back(size_of(slices_) + (subset_count(count(dry), pieces) << pieces));
    }
  }

  const Slices& slices() const { return slices_; }
  static constexpr int most_pieces() { return 5; }

  Number number_of(const Rules::State& state) const {
    const Bits32 held = state.pieces[0] | state.pieces[1];
    const int pieces = count(held);
    if (pieces > most_pieces() || state.turn.thrown != 0) return no_number;
    const Number own = packed(state.pieces[state.turn.seat], held);
    return slices_[pieces] - 1 - (subset_rank(packed(held, dry)) << pieces | own);
  }

  Rules::State state_at(Number number) const {
    const auto pieces = static_cast<int>(slice_of(slices_, number));
    const Number within = slices_[pieces] - 1 - number;
    const Bits32 held = unpacked(subset_at(count(dry), pieces, within >> pieces), dry);
    const Bits32 own = unpacked(within, held);
    return {.pieces = {own, held ^ own}};
  }

 private:
  static constexpr Bits32 dry = bit<Bits32>(square_count) - 1 - bit<Bits32>(water);

  Slices slices_;
};

}  // namespace jeux::senet

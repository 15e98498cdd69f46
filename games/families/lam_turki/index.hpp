#pragma once

#include "games/families/lam_turki/rules.hpp"
#include "games/indexing/arrangements.hpp"

namespace jeux::lam_turki {

/// The positions of the removing, from the last; then those of the placing, each with the point
/// that is due.
class Index {
 public:
  Index(const Rules& rules, const Board& /*board*/) {
    for (int left = 1; left <= Rules::pieces; ++left) removing_.add(left, 0);
    for (int hand = 1; hand <= Rules::pieces; ++hand) {
      placing_.add(Rules::pieces - hand, rules.has_due_point(hand) ? 1 : 0);
    }
    slices_ = removing_.slices();
    for (const Number end : placing_.slices()) slices_.push_back(first_placing() + end);
  }

  const Slices& slices() const { return slices_; }

  Number number_of(const Rules::State& state) const {
    if (state.hand == 0) return removing_.number_of(state.board, 0);
    const Bits32 due = state.due == no_point ? 0 : bit<Bits32>(state.due);
    return first_placing() + placing_.number_of(state.board, due);
  }

  Rules::State state_at(Number number) const {
    const bool places = number >= first_placing();
    const auto sets = places ? placing_.at(number - first_placing()) : removing_.at(number);
    return {static_cast<Rules::Pieces>(sets.first),
            static_cast<std::uint8_t>(places ? Rules::pieces - count(sets.first) : 0),
            sets.second == 0 ? no_point : lowest(sets.second)};
  }

 private:
  Number first_placing() const { return size_of(removing_.slices()); }

  Arrangements removing_{Rules::points};
  Arrangements placing_{Rules::points};
  Slices slices_;
};

}  // namespace jeux::lam_turki

#pragma once

#include <array>
#include <cassert>
#include <cstddef>

#include "games/board/bits.hpp"

namespace jeux {

/// One side's moves as a few bitboards, to be counted and picked from without being listed.
/// A move is kept as the lower of its two points, with all the others that span the same
/// difference of numbers. It starts from whichever of the two holds one of the side's pieces.
class MoveSet {
 public:
  explicit MoveSet(Bits64 movers) : movers_(movers) { starts_[0] = 0; }

  void add_group(Bits64 lows, unsigned span) {
    assert(groups_ < max_groups);
    lows_[groups_] = lows;
    spans_[groups_] = span;
    size_ += count(lows);
    starts_[++groups_] = size_;
  }

  void add_from(Point from, Bits64 targets) {
    for (const Point to : Points(targets)) {
      add_group(bit<Bits64>(to < from ? to : from), to < from ? from - to : to - from);
    }
  }

  void clear() { groups_ = size_ = 0; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  Action operator[](std::size_t index) const {
    // A count and not a search, whose end the processor could not predict.
    unsigned group = 0;
    for (unsigned next = 1; next < groups_; ++next) group += starts_[next] <= index ? 1 : 0;
    return move_at(nth(lows_[group], index - starts_[group]), spans_[group]);
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (unsigned group = 0; group < groups_; ++group) {
      for (const Point low : Points(lows_[group])) visit(move_at(low, spans_[group]));
    }
  }

 private:
  /// Enough for a group for each of the 71 places to jump on the longest board.
  static constexpr unsigned max_groups = 96;

  Action move_at(unsigned low, unsigned span) const {
    const unsigned rise = span & -static_cast<unsigned>(contains(movers_, low));
    return Action::move(low + span - rise, low + rise);
  }

  Bits64 movers_;
  unsigned groups_ = 0;
  unsigned size_ = 0;
  std::array<Bits64, max_groups> lows_;
  std::array<unsigned, max_groups> spans_;
  std::array<unsigned, max_groups + 1> starts_;
};

}  // namespace jeux

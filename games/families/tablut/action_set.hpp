#pragma once

#include <array>
#include <cstdint>

#include "games/families/tablut/soldier_moves.hpp"

namespace jeux::tablut {

/// The king's moves, and then each soldier's.
class ActionSet {
 public:
  static constexpr int most_soldiers = 16;

  ActionSet(const Terrain& terrain, Squares occupied, Squares soldiers, Point king,
            Squares king_targets)
      : moves_(terrain, occupied),
        king_targets_(king_targets),
        king_(king),
        size_(count(king_targets)) {
    for_each_point(soldiers, [&](Point from) {
      soldiers_[soldier_count_] = from;
      firsts_[soldier_count_++] = static_cast<std::uint16_t>(size_);
      size_ += count(moves_.stops_of(from));
    });
  }

  std::size_t size() const { return size_; }
  Action operator[](std::size_t index) const {
    int before = 0;
    for (int soldier = 0; soldier < soldier_count_; ++soldier)
      before += firsts_[soldier] <= index ? 1 : 0;
    if (before == 0) return Action::move(king_, nth(king_targets_, index));
    const Point from = soldiers_[before - 1];
    return SoldierMoves::move(from, nth(moves_.stops_of(from), index - firsts_[before - 1]));
  }

 private:
  SoldierMoves moves_;
  Squares king_targets_;
  Point king_;
  std::size_t size_;
  int soldier_count_ = 0;
  std::array<Point, most_soldiers> soldiers_{};
  /// The index of each soldier's first move.
  std::array<std::uint16_t, most_soldiers> firsts_{};
};

}  // namespace jeux::tablut

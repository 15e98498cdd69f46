#pragma once

#include <array>
#include <vector>

#include "games/board/bits.hpp"
#include "games/board/board.hpp"

namespace jeux {

/// A Symmetry of at most 32 points that turns a whole set at once.
class Permutation {
 public:
  explicit Permutation(const Symmetry& symmetry);

  Bits32 operator()(Bits32 set) const {
    return images_[0][set & 255U] | images_[1][set >> 8U & 255U] | images_[2][set >> 16U & 255U] |
           images_[3][set >> 24U];
  }

 private:
  std::array<std::array<Bits32, 256>, 4> images_{};
};

/// Every renumbering of the points that keeps the lines, the identity first. There may be more
/// than a drawing shows: nested squares can be turned inside out.
std::vector<Symmetry> automorphisms(const Board& board);

}  // namespace jeux

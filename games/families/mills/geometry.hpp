#pragma once

// A board of at most 32 points, seen through its links (two neighbours) and its triples (three
// points running along a line). Each kind is numbered and kept as a bitboard, so that a few table
// look-ups answer a question about all of them at once, whatever the shape of the board.

#include <array>
#include <functional>

#include "games/board/bits.hpp"
#include "games/board/board.hpp"

namespace jeux::mills {

using Links = Bits64;
using Triples = Bits64;

inline constexpr int max_points = 32;
inline constexpr int max_links = 64;
inline constexpr int max_triples = 64;

/// Combines a word for each point of a set, eight points at a time.
template <class Combine>
class PointFold {
 public:
  void add(Point point, Bits64 word) {
    for (unsigned byte = 0; byte < 256; ++byte) {
      Bits64& entry = tables_[point / 8][byte];
      if (contains(byte, point % 8)) entry = Combine{}(entry, word);
    }
  }

  Bits64 operator()(Bits32 set) const {
    const Combine with;
    return with(with(tables_[0][set & 255U], tables_[1][set >> 8U & 255U]),
                with(tables_[2][set >> 16U & 255U], tables_[3][set >> 24U]));
  }

 private:
  std::array<std::array<Bits64, 256>, max_points / 8> tables_{};
};

struct Geometry {
  explicit Geometry(const Board& board);

  /// The triples that the pieces fill.
  Triples filled(Bits32 pieces) const { return all_triples & ~triples_touching(~pieces); }

  /// The triples that hold two of the pieces and an empty point.
  Triples nearly_filled(Bits32 pieces, Bits32 others, Bits32 empty) const {
    return triples_touching(pieces) & ~triples_touching(others) & triples_with_odd(empty);
  }

  /// A link from a piece to an empty point is one step.
  Links steps(Bits32 pieces, Bits32 empty) const {
    return links_touching(pieces) & links_touching(empty);
  }

  Bits32 points_of(Triples triples) const {
    Bits32 points = 0;
    for (const Point triple : Points(triples)) points |= triple_points[triple];
    return points;
  }

  Bits32 all_points = 0;
  Triples all_triples = 0;
  std::array<Bits32, max_points> neighbours{};
  std::array<Triples, max_points> triples_through{};
  std::array<Bits32, max_links> link_points{};
  std::array<Bits32, max_triples> triple_points{};
  /// The points just beyond the ends of a triple, on its line.
  std::array<Bits32, max_triples> triple_flanks{};
  PointFold<std::bit_or<>> links_touching;
  PointFold<std::bit_or<>> triples_touching;
  /// The triples that hold one or three points of a set.
  PointFold<std::bit_xor<>> triples_with_odd;
};

}  // namespace jeux::mills

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/api/scene.hpp"

namespace jeux {

/// A field of a position's text, with what an editor must know to change it.
struct Field {
  enum class Kind : std::uint8_t { Word, Symbols, Points, Numbers };

  std::string text;
  /// Marked with `msgid`, such as "pieces in hand".
  const char* what = nullptr;
  Kind kind = Kind::Word;
  /// All that a word may be, if that is little. For symbols, the letters and then the empty one.
  std::vector<std::string> choices = {};
  /// Of each number.
  int most = 0;
  /// What it puts on the board: a piece for each letter, or the one piece that it lists or counts.
  /// Symbols with none say which of the counted pieces is on top.
  std::vector<Piece> pieces = {};
  /// The point that the first number counts for, or where listed pieces wait to enter.
  Point point = no_point;
};

}  // namespace jeux

#pragma once

// What a line is, where no tag says: a title, an opening with its name, a new game, or more moves
// of the last one. The legal moves decide. Each function leaves the position as it found it.

#include <cstddef>

#include "games/api/position.hpp"
#include "src/record/scanner.hpp"

namespace jeux::record {

/// How far a line can be played from a position.
struct Reach {
  std::size_t actions = 0;
  /// Whether it holds more than a turn for each seat, as no line of a plain column of moves does.
  bool beyond_a_round = false;
  bool whole = false;
  /// Whether it gives a result.
  bool closes = false;
};

Reach reach_of(const ScannedLine& line, Position& position);

/// Whether the line is mostly words of a language, and not moves from `position`, if there is one.
bool is_title(const ScannedLine& line, Position* position);

/// A word of the text that is a legal move, if any is. Numbers are not taken for moves.
std::optional<std::string> legal_word_in(std::string_view text, Position& position);

/// The line less its name, which becomes an Opening tag, if it is moves and then a name.
std::optional<ScannedLine> as_named_opening(const ScannedLine& line, Position& start);

/// The move number that the line begins with.
std::optional<std::uint64_t> leading_number(const ScannedLine& line);

}  // namespace jeux::record

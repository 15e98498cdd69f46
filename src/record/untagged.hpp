#pragma once

// What a line is, where no tag says: a title, a new game, or more moves of the last one. The legal
// moves decide.

#include <cstddef>

#include "src/record/scanner.hpp"

namespace jeux::record {

/// How far a line can be played from a position, which stays as it is.
struct Reach {
  std::size_t actions = 0;
  /// Whether it holds more than a turn for each seat, as no line of a plain column of moves does.
  bool beyond_a_round = false;
  bool whole = false;
  /// Whether it gives a result.
  bool closes = false;
};

Reach reach_of(const ScannedLine& line, const Position& position);

/// Whether the line is mostly words of a language, and not moves from `position`, if there is one.
bool is_title(const ScannedLine& line, const Position* position);

/// The move number that the line begins with.
std::optional<std::uint64_t> leading_number(const ScannedLine& line);

}  // namespace jeux::record

#pragma once

// A plain solver for tiny games, to check their rules against published results. It shares nothing
// with the program's own, and knows no draw by repetition or by the quiet limit.

#include <cstdint>
#include <map>
#include <string>

#include "games/api/position.hpp"

namespace jeux::testing {

/// For the seat to act, in a two-seat game whose turns are one action each.
enum class Verdict : std::uint8_t { Draw, Win, Loss };

struct SlowSolution {
  Verdict start = Verdict::Draw;
  /// Every position that can be reached, by its text.
  std::map<std::string, Verdict> verdicts;
};

SlowSolution solve_slowly(const Position& start);

}  // namespace jeux::testing

#pragma once

#include <optional>

#include "src/learn/puzzles/puzzle.hpp"
#include "src/storage/storage.hpp"
#include "src/ui/front/front_end.hpp"

namespace jeux::ui::puzzles {

struct Sitting {
  std::shared_ptr<const Game> game;
  /// Whether it begins with the puzzle of the day.
  bool daily = false;
  /// Else the one to begin with, if one was named.
  std::optional<learn::puzzles::Puzzle> first = {};
  std::uint64_t seed = 0;
};

/// "easy", "medium" or "hard", in the person's language.
std::string difficulty_of(const learn::puzzles::Puzzle& puzzle);

/// Gives one puzzle after another until the person leaves, and notes how each first try went.
/// Throws an Error if the rules yield no puzzle at all.
session::Parting solve_puzzles(front::FrontEnd& front, const Sitting& sitting,
                               const storage::Storage& storage);

}  // namespace jeux::ui::puzzles

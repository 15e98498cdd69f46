#pragma once

#include <span>

#include "src/learn/puzzles/puzzle.hpp"
#include "src/ui/print/edition.hpp"

namespace jeux::ui::puzzles {

/// The puzzles as diagrams, and their answers in other files.
std::vector<print::PrintedFile> worksheet(const Game& game,
                                          std::span<const learn::puzzles::Puzzle> puzzles,
                                          const print::Edition& edition);

}  // namespace jeux::ui::puzzles

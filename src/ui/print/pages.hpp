#pragma once

// The pages that make a game by hand. Each string is a whole SVG file.

#include "base/spelling.hpp"
#include "src/ui/print/diagram.hpp"
#include "src/ui/print/kit.hpp"
#include "src/ui/print/sheet.hpp"

namespace jeux::ui::print {

/// How a board lies on its sheets.
struct Spread {
  Paper paper;
  int columns = 1;
  int rows = 1;
  /// Millimetres to a unit of the diagram.
  double scale = 0;

  double piece_diameter() const { return scale * piece_size; }
};

/// In millimetres: fingers can hardly pick up a smaller piece.
inline constexpr double smallest_piece = 12;

/// As large as it can be on one sheet, upright or turned.
Spread on_one_sheet(const Diagram& diagram, Paper paper);
/// On the fewest sheets that leave room for pieces of `smallest_piece`.
Spread at_playable_size(const Diagram& diagram, Paper paper);

Words board_pages(const Game& game, const Diagram& diagram, const Spread& spread);
Words piece_pages(const Game& game, const Kit& kit, Paper paper, double diameter);
/// What is needed, how to set it out, and how to play.
Words rule_pages(const Game& game, const Diagram& diagram, const Kit& kit, Paper paper);

}  // namespace jeux::ui::print

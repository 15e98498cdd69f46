#pragma once

// The pages that make a game by hand.

#include "src/ui/print/kit.hpp"
#include "src/ui/print/sheet.hpp"

namespace jeux::ui::print {

/// How a board lies on its sheets.
struct Spread {
  Paper paper;
  /// Where the sheets begin and end, in the units of the plan: the board's edges, and the seams.
  std::vector<double> across;
  std::vector<double> down;
  /// Millimetres to a unit of the plan.
  double scale = 0;

  std::size_t sheets() const { return (across.size() - 1) * (down.size() - 1); }
  double piece_diameter() const { return 0.92 * scale; }
};

/// In millimetres: fingers can hardly pick up a smaller piece.
inline constexpr double smallest_piece = 12;

/// As large as it can be on one sheet, upright or turned.
Spread on_one_sheet(const BoardPlan& plan, Paper paper);
/// On the fewest sheets that leave room for pieces of `smallest_piece`, with no seam through a
/// point.
Spread at_playable_size(const BoardPlan& plan, Paper paper);

Pages board_pages(const Game& game, const Spread& spread, const render::Theme& theme);
Pages piece_pages(const Game& game, const Kit& kit, Paper paper, double diameter,
                  const render::Theme& theme);
/// What is needed, how to set it out, and how to play.
Pages rule_pages(const Game& game, const Kit& kit, Paper paper, const render::Theme& theme);

/// Its history and its terms, then each lesson before and after the move.
Pages example_pages(const Game& game, Paper paper, const render::Theme& theme);

/// A piece to cut out, about its centre.
void add_piece(render::Drawing& page, const Piece& piece, Vec centre, double diameter,
               const render::Theme& theme);

}  // namespace jeux::ui::print

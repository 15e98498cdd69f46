#pragma once

#include "src/analysis/review.hpp"
#include "src/ui/render/canvas.hpp"
#include "src/ui/tui/spots.hpp"

namespace jeux::ui::desk {

struct Graph {
  const Game* game;
  const analysis::Review* review;
  /// The seat whose outlook it shows.
  Seat side;
  /// The number of actions in the game, and of those that the board shows.
  std::size_t length;
  std::size_t step;
};

/// The mistakes and the step on show are marked below it. Each column is a `Spot::Step`: the
/// position of its mistake, or else that after its last action.
render::Canvas draw_graph(const Graph& graph, Cell room, tui::SpotMap& spots);

}  // namespace jeux::ui::desk

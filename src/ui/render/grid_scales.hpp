#pragma once

#include <optional>
#include <vector>

#include "games/board/plan.hpp"

namespace jeux::ui::render {

/// One way to lay a plan on cells.
struct GridScale {
  /// Cells to the unit, across and down.
  Vec cells;
  /// By which the plan's hints are multiplied, if they are followed.
  std::optional<Vec> hints;
  double merit = 0;
};

/// The step of which the gaps between sites are all multiples, along one axis, if there is one.
std::optional<double> pitch_of(const BoardPlan& plan, double Vec::*axis);

/// Those worth trying, the best first: large, true in their proportions, and evenly spaced.
std::vector<GridScale> grid_scales(const BoardPlan& plan);

}  // namespace jeux::ui::render

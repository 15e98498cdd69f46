#pragma once

// A board's plan, fitted to character cells.

#include <string>
#include <vector>

#include "games/board/plan.hpp"
#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

/// Where a site's pieces stand. The ends of a row of it take the cursor.
struct Berth {
  Rect area;
  /// Whether the cells round it are ruled.
  bool framed = false;

  Rect outer() const { return framed ? area.grown({1, 1}) : area; }
};

struct Inscription {
  Cell start;
  std::string text;
};

struct Grid {
  /// Cells to the unit of the plan, across and down.
  Vec scale;
  /// One for each site.
  std::vector<Berth> berths = {};
  std::vector<Inscription> captions = {};
  Cell size = {};
  /// Whether the labels of sites have room.
  bool labelled = true;
  /// How well it shows the board, to compare with another grid of the same plan.
  double merit = 0;

  /// In cells, whose middles are whole numbers. Rounding has moved the sites, and this moves what
  /// lies near each with it.
  Vec locate(const BoardPlan& plan, Vec place) const;
  Cell cell_of(const BoardPlan& plan, Vec place) const;
};

/// The cells that a triangle spans. Its berth is two thirds of the way from its apex.
Rect triangle_round(Cell berth, const Site& site, Vec scale);

/// The largest and most regular grid that the room holds; failing any, the smallest that is clear.
Grid fit_grid(const BoardPlan& plan, Cell room);

}  // namespace jeux::ui::render

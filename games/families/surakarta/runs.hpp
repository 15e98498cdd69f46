#pragma once

#include <vector>

#include "games/families/surakarta/circuits.hpp"

namespace jeux::surakarta {

/// A piece's way along a circuit, point by point, for showing and explaining a capture.
struct Run {
  /// The points crossed. The last holds the first piece met.
  std::vector<Point> path;
  int loops = 0;
};

/// Every run from a point that meets a piece, the shortest first.
std::vector<Run> runs_from(Point from, PointSet occupied);

}  // namespace jeux::surakarta

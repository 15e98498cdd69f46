#pragma once

// A board in its true shape, worked out from the layout that was made for character cells.

#include <string>
#include <vector>

#include "games/api/game.hpp"
#include "src/ui/print/vector.hpp"

namespace jeux::ui::print {

/// The diameter of a piece, which sets the scale of every diagram.
inline constexpr double piece_size = 20;

/// Where one point's pieces stand.
struct Station {
  Point point = no_point;
  Vector centre;
  /// Of its square, pit or triangle; nothing for a dot.
  Vector size;
  Shape shape = Shape::Dot;
  Mark mark = Mark::None;
  std::string label;
};

struct Trace {
  std::vector<Vector> path;
  bool dashed = false;
  /// If not 0, the trace is an arc about `centre`, from one end of the path to the other.
  double radius = 0;
  Vector centre;
};

struct Inscription {
  Vector centre;
  std::string text;
};

struct Diagram {
  /// Places where pieces only wait have none: on a table, those pieces lie beside the board.
  std::vector<Station> stations;
  std::vector<Trace> traces;
  std::vector<Inscription> inscriptions;
  /// All of it, and any piece on it, lies between (0, 0) and here.
  Vector size;
};

Diagram diagram_of(const Game& game);

/// The way that an inscription points, of length 1; of length 0 if it is no arrow.
Vector arrow_direction(const std::string& text);

}  // namespace jeux::ui::print

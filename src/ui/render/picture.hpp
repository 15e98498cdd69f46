#pragma once

// The vector drawings of a game. Those of a board are in the units of its plan.

#include <span>
#include <vector>

#include "games/api/game.hpp"
#include "src/ui/render/card.hpp"
#include "src/ui/render/drawing.hpp"

namespace jeux::ui::render {

/// Of a man, in the units of a plan.
inline constexpr double piece_radius = 0.41;

/// A piece that is on no point: the scene should be without it.
struct Flight {
  Piece piece;
  Vec at;
  /// Of a disc that turns over: from 1, flat, to 0, on edge.
  double width = 1;
  /// Of a piece that is being taken.
  double opacity = 1;
};

/// What is shown of the play, over the position. Each mark has a shape of its own.
struct Marks {
  /// Four corners, which each mode sets over the drawing in its own way.
  Point cursor = no_point;
  /// A bold ring.
  std::vector<Point> picked = {};
  /// What may be picked next: a small dot on an empty point, a thin broken ring round a piece.
  std::vector<Point> legal = {};
  /// A trail, and a ring where it ends.
  Way last_move = {};
  /// A small cross; on a piece that was turned over, a dot.
  std::vector<Point> taken = {};
  /// Where the picked piece will go: dotted, with an arrowhead.
  std::vector<Way> ways = {};
  std::vector<Flight> flights = {};
};

/// Of every drawing of a board, whatever stands on it.
Box frame_of(const BoardPlan& plan);

/// The board alone. `plan` is the game's, or that turned round.
Drawing draw_empty_board(const BoardPlan& plan, std::span<const SeatInfo> seats,
                         const Theme& theme);
/// The board, the pieces and the marks.
Drawing draw_position(const BoardPlan& plan, std::span<const SeatInfo> seats, const Scene& scene,
                      const Marks& marks, const Theme& theme);

double length_of(std::span<const Vec> course);
/// The place at a share of the length of a course, for a Flight.
Vec along(std::span<const Vec> course, double share);

/// One piece of a radius of 1 about the origin, whatever its count.
Drawing unit_piece(const Piece& piece, const Theme& theme);

// What lies beside a board, with a frame from the origin and about one unit high.
/// Of the nine places on a face, from (0, 0) at the top left.
bool has_pip(int pips, int x, int y);
Drawing picture_of_die(int pips, const Theme& theme);
Drawing picture_of_card(const Card& card, const Theme& theme);
/// Sticks, shells or dice side by side.
Drawing picture_of_throw(const Throw& thrown, const Theme& theme);

}  // namespace jeux::ui::render

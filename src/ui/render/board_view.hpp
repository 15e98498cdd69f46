#pragma once

#include "games/api/game.hpp"
#include "src/ui/render/canvas.hpp"
#include "src/ui/render/grid.hpp"
#include "src/ui/render/picture.hpp"
#include "src/ui/render/projection.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::ui::render {

/// A game's board, fitted to a room of cells in the finest mode that the style and the room allow.
class BoardView {
 public:
  BoardView(const Game& game, const Style& style, Cell room, bool turned = false);

  /// Never `Auto`.
  Graphics mode() const { return mode_; }
  /// With its rim. It is more than the room if the board cannot be made to fit.
  Cell size() const { return size_; }
  /// The cells of a point, for the cursor and the mouse.
  Rect area_of(Point point) const;
  /// How well it shows the board, to compare with a view in another room.
  double merit() const { return merit_; }
  /// Flights are in the game's own plan, however the board is turned.
  Canvas draw(const Scene& scene, Marks marks = {}) const;

 private:
  bool fit_pixels(Cell room);
  bool fit_blocks(Cell room);
  void fit_text(Cell room);
  Canvas draw_pixels(const Scene& scene, const Marks& marks) const;
  Canvas draw_text(const Scene& scene, const Marks& marks) const;

  const Game* game_;
  Style style_;
  BoardPlan plan_;
  bool turned_;
  Graphics mode_ = Graphics::Text;
  Cell size_;
  double merit_ = 0;
  /// For blocks and pixels.
  Projection projection_;
  /// For characters.
  Grid grid_;
  Cell rim_;
};

}  // namespace jeux::ui::render

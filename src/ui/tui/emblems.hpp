#pragma once

#include <vector>

#include "games/api/game.hpp"
#include "src/ui/render/canvas.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::ui::tui {

/// Each seat's piece, to stand for it in a line of text. Seeds belong to no seat, and give none.
class Emblems {
 public:
  Emblems(const Game& game, const render::Style& style);

  bool empty() const { return glyphs_.empty(); }
  /// Gives the column after it.
  int write(render::Canvas& canvas, Cell start, Seat seat) const;

 private:
  std::vector<render::Glyph> glyphs_;
};

}  // namespace jeux::ui::tui

#pragma once

#include "src/ui/render/board_view.hpp"
#include "src/ui/tui/picture.hpp"

namespace jeux::ui::tui {

/// The prompt, and the line for typing.
inline constexpr int prompt_rows = 2;

/// How a window is shared between a board, its panel and the footer.
struct Floorplan {
  render::BoardView view;
  /// In the window, which it overflows if that is too small. The other places are in this one.
  Rect frame;
  Cell board;
  Rect panel;
  bool beside = true;
  int remark_rows = 2;
};

/// The board gets all the room that the rest can spare. The panel goes beside it or below it,
/// whichever shows the board better.
Floorplan floorplan_of(const Game& game, const render::Style& style, bool turned, Cell window);

}  // namespace jeux::ui::tui

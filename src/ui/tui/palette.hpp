#pragma once

#include <map>

#include "src/ui/render/canvas.hpp"

namespace jeux::ui::tui {

/// Turns inks and grounds into what the terminal has: 256 colours, 8, or none. The page keeps the
/// terminal's own colours; a board brings its own, so that White is white on any background.
class Palette {
 public:
  /// Curses must have been started.
  Palette();

  /// At the cursor of curses.
  void put(render::Glyph glyph);

 private:
  short pair_for(short foreground, short background);

  int colours_ = 0;
  std::map<std::pair<short, short>, short> pairs_;
};

}  // namespace jeux::ui::tui

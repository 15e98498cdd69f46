#pragma once

// The screen is kept up to date here and not by curses, which has direct colour only for a TERM
// that few terminals claim, and which scrolls and wipes the blank cells that a picture lies on.

#include <optional>
#include <string>

#include "src/ui/tui/palette.hpp"
#include "src/ui/tui/terminfo.hpp"

namespace jeux::ui::tui {

/// Gives the bytes that turn what a terminal shows into what it should.
class CellWriter {
 public:
  explicit CellWriter(Terminfo terminfo) : terminfo_(std::move(terminfo)) {}

  /// Wipes the screen, which from now on has this size and this style.
  std::string clear(Cell size, const render::Style& style);
  std::string update(const render::Canvas& canvas);
  /// Leaves the terminal's own cursor on a cell, unless it can be hidden and should be.
  std::string rest(Cell caret, bool visible);
  /// For when other bytes have moved that cursor.
  void lose_caret() { caret_.reset(); }

 private:
  void write_row(const render::Canvas& canvas, int y);
  void write(Cell cell, const render::Glyph& glyph, bool wide);
  void move_to(Cell cell);
  std::string change_to(Pen pen) const;
  void take(Pen pen);

  Terminfo terminfo_;
  render::Style style_;
  render::Canvas shown_{{}};
  Pen pen_;
  std::optional<Cell> caret_;
  std::optional<bool> caret_visible_;
  std::string bytes_;
};

}  // namespace jeux::ui::tui

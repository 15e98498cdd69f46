#pragma once

#include <optional>
#include <string>

#include "games/board/plan.hpp"

namespace jeux::ui::tui {

/// What the system's database says of a kind of terminal. A string that it lacks is empty.
struct Terminfo {
  /// Nothing for a terminal that cannot address its cursor. An unknown name is taken for the common
  /// one that it most resembles.
  static std::optional<Terminfo> find(const std::string& name);

  std::string move_to(Cell cell) const;

  std::string address;
  std::string clear;
  std::string clear_line;
  std::string plain;
  std::string bold;
  std::string reverse;
  std::string hide_caret;
  std::string show_caret;
  std::string enter;
  std::string leave;
  /// Of the standard kind; 0 for none.
  int colours = 0;
  bool mouse = false;
  /// Whether writing in the last cell of the screen scrolls it.
  bool last_cell_scrolls = false;
  /// For a line that does not tell the size of its window.
  Cell size{80, 24};
};

}  // namespace jeux::ui::tui

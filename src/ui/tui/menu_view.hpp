#pragma once

#include <memory>

#include "src/storage/results.hpp"
#include "src/ui/render/style.hpp"
#include "src/ui/tui/fitting.hpp"
#include "src/ui/tui/menu_list.hpp"

namespace jeux::ui::tui {

struct MenuView {
  std::string search;
  std::vector<MenuRow> rows;
  int selected = 0;
  /// The first row on the screen.
  int top = 0;
  std::shared_ptr<const Position> preview;
  storage::Results results;
  std::string user;
  /// Shown in place of the user.
  std::string reminder;
  bool may_rename = true;
  std::string complaint;

  const MenuRow* selected_row() const { return rows.empty() ? nullptr : &rows[selected]; }
};

/// Scrolls the list to its selection, and says where in the window the list lies.
Picture draw_menu(MenuView& view, Cell window, const render::Style& style, Rect& list_area);

}  // namespace jeux::ui::tui

#pragma once

#include <memory>

#include "src/storage/results.hpp"
#include "src/ui/menu/menu_list.hpp"
#include "src/ui/render/style.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::menu {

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
tui::Picture draw_menu(MenuView& view, Cell window, const render::Style& style,
                       render::Rect& list_area);

}  // namespace jeux::ui::menu

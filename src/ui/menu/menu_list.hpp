#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/api/entry.hpp"
#include "src/session/lobby.hpp"

namespace jeux::ui::menu {

/// A heading, unless it has an entry.
struct MenuRow {
  std::string label;
  /// A game's origin, or the date of a save.
  std::string detail;
  const Entry* entry = nullptr;
  std::optional<storage::SaveFile> save;
  std::optional<session::OpenTable> table;
};

/// Under their heading, those whose name or game holds the search.
std::vector<MenuRow> table_rows(const std::vector<session::OpenTable>& tables,
                                std::string_view search);

/// The unfinished games, then the games by category. A search keeps those whose names or origin
/// hold its text, or failing any, those whose description does.
std::vector<MenuRow> menu_rows(const std::vector<storage::SaveFile>& saves,
                               std::string_view search);

/// The row where the selection starts: the game whose name the search begins, or else the first.
int first_choice(const std::vector<MenuRow>& rows, std::string_view search);

}  // namespace jeux::ui::menu

#include "src/ui/menu/menu_list.hpp"

#include <algorithm>

#include "base/dates.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/session/narration.hpp"

namespace jeux::ui::menu {
namespace {

bool fits_search(const Entry& entry, const std::string& folded, bool loosely) {
  Words texts{std::string(entry.id), entry.name, tr(entry.name), tr(entry.origin),
              tr(category_name(entry.category))};
  texts.insert(texts.end(), entry.aliases.begin(), entry.aliases.end());
  if (loosely) texts.push_back(tr(entry.summary));
  return std::ranges::any_of(
      texts, [&](const std::string& text) { return fold(text).find(folded) != std::string::npos; });
}

std::string date_of(const storage::SaveFile& save) {
  const auto time = std::chrono::time_point_cast<std::chrono::system_clock::duration>(
      std::chrono::file_clock::to_sys(save.time));
  return format_time("%F", std::chrono::system_clock::to_time_t(time));
}

std::vector<MenuRow> rows_that_fit(const std::vector<storage::SaveFile>& saves,
                                   const std::string& folded, bool loosely) {
  // Older saves are found by searching.
  const std::size_t most_saves = folded.empty() ? 6 : saves.size();
  std::vector<MenuRow> rows;
  for (const storage::SaveFile& save : saves) {
    const auto entry =
        std::ranges::find(catalogue(), save.game.substr(0, save.game.find('+')), &Entry::id);
    if (entry == catalogue().end() || !fits_search(*entry, folded, loosely) ||
        rows.size() > most_saves)
      continue;
    if (rows.empty()) rows.push_back({tr("Unfinished games")});
    rows.push_back({tr(entry->name), date_of(save), &*entry, save});
  }
  std::optional<Category> category;
  for (const Entry& entry : catalogue()) {
    if (!fits_search(entry, folded, loosely)) continue;
    if (std::exchange(category, entry.category) != entry.category) {
      rows.push_back({capitalized(tr(category_name(entry.category)))});
    }
    rows.push_back({tr(entry.name), tr(entry.origin), &entry});
  }
  return rows;
}

}  // namespace

std::vector<MenuRow> table_rows(const std::vector<session::OpenTable>& tables,
                                std::string_view search) {
  std::vector<MenuRow> rows;
  for (const session::OpenTable& table : tables) {
    const bool named = fold(table.name).find(fold(search)) != std::string::npos;
    if (!named && !fits_search(*table.game.entry, fold(search), false)) continue;
    if (rows.empty()) rows.push_back({tr("Open tables")});
    rows.push_back(
        {.label = table.name, .detail = table.summary, .entry = table.game.entry, .table = table});
  }
  return rows;
}

std::vector<MenuRow> menu_rows(const std::vector<storage::SaveFile>& saves,
                               std::string_view search) {
  std::vector<MenuRow> rows = rows_that_fit(saves, fold(search), false);
  return rows.empty() ? rows_that_fit(saves, fold(search), true) : rows;
}

int first_choice(const std::vector<MenuRow>& rows, std::string_view search) {
  const auto named = std::ranges::find_if(rows, [&](const MenuRow& row) {
    // Whoever types the name of a game must not find themselves at a stranger's table.
    return row.entry != nullptr && !row.table &&
           (fold(row.label).starts_with(fold(search)) ||
            fold(row.entry->id).starts_with(fold(search)));
  });
  return named == rows.end() ? 1 : static_cast<int>(named - rows.begin());
}

}  // namespace jeux::ui::menu

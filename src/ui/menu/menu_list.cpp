#include "src/ui/menu/menu_list.hpp"

#include <algorithm>

#include "base/dates.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/guide/guide.hpp"
#include "src/learn/puzzles/collection.hpp"

namespace jeux::ui::menu {
namespace {

using Rows = std::vector<MenuRow>;
using Found = std::vector<const Entry*>;

bool holds_search(std::string_view text, std::string_view search) {
  return fold(text).find(fold(search)) != std::string::npos;
}

std::string date_of(const storage::SaveFile& save) {
  const auto time = std::chrono::time_point_cast<std::chrono::system_clock::duration>(
      std::chrono::file_clock::to_sys(save.time));
  return format_time("%F", std::chrono::system_clock::to_time_t(time));
}

Rows table_rows(const MenuStock& stock, const Found& found, std::string_view search) {
  Rows rows;
  constexpr std::size_t most = 8;
  for (const session::OpenTable& table : stock.lobby.tables) {
    if (!holds_search(table.name, search) && std::ranges::count(found, table.game.entry) == 0)
      continue;
    // The others are in the lobby, or are found by searching.
    if (search.empty() && rows.size() >= most && table.kind != session::OpenTable::Kind::YourTurn)
      break;
    rows.push_back({.label = table.from_lobby ? tr(table.game.entry->name) : table.name,
                    .detail = table.summary,
                    .entry = table.game.entry,
                    .table = table});
  }
  return rows;
}

MenuRow lobby_row(const session::LobbyView& lobby) {
  MenuRow row{
      .label = tr("Lobby"),
      .detail = lobby.challenges.empty() ? session::describe_company(lobby) : tr("a challenge"),
      .activity = Activity::Lobby,
      .summary = tr("Find an opponent, watch a game, talk, and see the ratings.")};
  for (const session::Challenge& challenge : lobby.challenges)
    row.news.push_back(session::describe_challenge(challenge));
  for (const session::OpenTable& table : lobby.tables) {
    if (table.kind != session::OpenTable::Kind::Waiting || !table.attended) continue;
    row.news.push_back(tr("{} wants a game: {}.", join(table.players, ", "),
                          session::describe_terms(table.game, table.clock, table.rated)));
  }
  Words others;
  for (const session::Attendee& person : lobby.people) {
    if (!person.self) others.push_back(person.name);
  }
  if (!lobby.people.empty())
    row.news.push_back(others.empty() ? tr("Nobody else is here yet.")
                                      : tr("Here: {}", join(others, ", ")) + ".");
  return row;
}

Rows save_rows(const MenuStock& stock, const Found& found, std::size_t most) {
  Rows rows;
  for (const storage::SaveFile& save : stock.saves) {
    const auto entry =
        std::ranges::find(found, save.game.substr(0, save.game.find('+')), &Entry::id);
    if (entry != found.end() && rows.size() < most)
      rows.push_back({tr((*entry)->name), date_of(save), *entry, save});
  }
  return rows;
}

template <class Wanted>
Rows game_rows(const Found& found, const Wanted& wanted) {
  Rows rows;
  for (const Entry* entry : found) {
    if (wanted(*entry)) rows.push_back({tr(entry->name), tr(entry->origin), entry});
  }
  return rows;
}

Rows activity_rows(const MenuStock& stock, std::string_view search) {
  const Entry& daily = learn::puzzles::game_of_day(learn::puzzles::today());
  Rows rows{{.label = tr("Puzzle of the day"),
             .detail = tr(daily.name),
             .entry = &daily,
             .activity = Activity::Daily,
             .summary = tr("The same for everyone. For more, choose a game and then its puzzles.")},
            {.label = tr("My progress"),
             .activity = Activity::Progress,
             .summary = tr("Your lessons, your puzzles and your rating in each game.")},
            {.label = tr("My games"),
             .activity = Activity::Games,
             .summary = tr("The games that you have played, to go on with or to study.")}};
  if (!stock.meeting_place || !search.empty()) rows.push_back(lobby_row(stock.lobby));
  if (stock.pupils) {
    rows.push_back({.label = tr("All pupils"),
                    .activity = Activity::Pupils,
                    .summary = tr("The progress of everyone who plays here, in one table.")});
  }
  // The first letters of a game's name, or a word such as "dés", should find games alone.
  const auto is_found = [&](const MenuRow& row) {
    return fold(search).size() > 3 && holds_search(row.label, search);
  };
  if (!search.empty()) std::erase_if(rows, std::not_fn(is_found));
  return rows;
}

bool is_starter(const Entry& entry) {
  return profile_of(entry) != nullptr && profile_of(entry)->starter;
}

}  // namespace

std::vector<MenuRow> menu_rows(const MenuStock& stock, std::string_view search) {
  const Found found = search_games(search);
  Rows rows;
  const auto add = [&](const std::string& heading, Rows section) {
    if (!section.empty()) rows.push_back({heading});
    std::ranges::move(section, std::back_inserter(rows));
  };
  if (stock.meeting_place && search.empty()) add(tr("Play other people"), {lobby_row(stock.lobby)});
  add(tr("Open tables"), table_rows(stock, found, search));
  // Older saves are found by searching.
  add(tr("Unfinished games"), save_rows(stock, found, search.empty() ? 6 : stock.saves.size()));
  if (search.empty()) add(tr("Start here"), game_rows(found, is_starter));
  add(tr("For you"), activity_rows(stock, search));
  std::optional<Category> category;
  for (const Entry* first : found) {
    if (std::exchange(category, first->category) == first->category) continue;
    add(capitalized(tr(category_name(*category))),
        game_rows(found, [&](const Entry& entry) { return entry.category == category; }));
  }
  return rows;
}

int first_choice(const std::vector<MenuRow>& rows, std::string_view search) {
  const auto begins = [&](std::string_view name) { return fold(name).starts_with(fold(search)); };
  const auto first_that = [&](const auto& fits) {
    // Whoever types the name of a game must not find themselves at a stranger's table.
    return std::ranges::find_if(rows, [&](const MenuRow& row) {
      return row.entry != nullptr && !row.table && !row.activity && fits(row);
    });
  };
  if (search.empty() && rows.size() > 1 && rows[1].activity == Activity::Lobby) return 1;
  auto named =
      first_that([&](const MenuRow& row) { return begins(row.label) || begins(row.entry->id); });
  if (named == rows.end()) {
    named = first_that(
        [&](const MenuRow& row) { return std::ranges::any_of(row.entry->aliases, begins); });
  }
  return named == rows.end() ? 1 : static_cast<int>(named - rows.begin());
}

}  // namespace jeux::ui::menu

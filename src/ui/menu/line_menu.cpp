#include "src/ui/menu/line_menu.hpp"

#include <map>
#include <set>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/catalogue.hpp"
#include "src/session/narration.hpp"
#include "src/storage/results.hpp"

namespace jeux::ui::menu {
namespace {

void say_wrapped(const std::string& paragraph) {
  for (const std::string& line : wrap(paragraph, 79)) plain::say(line);
}

void list_tables(const std::vector<session::OpenTable>& tables) {
  if (tables.empty()) return;
  Words items;
  for (const auto& [name, game, summary] : tables) {
    items.push_back(fmt::format("{} ({}, {})", name, game.name(), summary));
  }
  say_wrapped(tr("{}: {}.", tr("Open tables"), join(items, ", ")));
  plain::say(tr("Type 'table' and a name to join one."));
}

void list_catalogue(const storage::Storage& storage) {
  Words unfinished;
  for (const storage::SaveFile& saved : storage.unfinished_games())
    unfinished.push_back(printable(saved.game));
  if (!unfinished.empty()) {
    say_wrapped(tr("{}: {}.", tr("Unfinished games"), join(unfinished, ", ")) + " " +
                tr("Type 'resume' to go on with the first."));
  }
  std::map<Category, Words> names;
  for (const Entry& entry : catalogue()) names[entry.category].emplace_back(entry.id);
  for (const auto& [category, ids] : names) {
    say_wrapped(as_sentence(tr("{}: {}", tr(category_name(category)), join(ids, ", "))));
  }
  const storage::Results results = storage::read_results(storage);
  std::set<std::string> played;
  for (const storage::Result& result : results) played.insert(result.game);
  for (const std::string& game : played) {
    say_wrapped(tr("Your results at {}: {}.", printable(game),
                   join(storage::describe_results(results, game), tr("; "))));
  }
}

}  // namespace

std::optional<session::GameStart> ask_for_game(const storage::PlayOptions& options,
                                               const storage::Storage& storage,
                                               session::Lobby& lobby, plain::LineReader& input) {
  list_catalogue(storage);
  list_tables(lobby.list(storage));
  plain::say(tr("Type the name of a game, or 'quit'."));
  while (const std::optional<std::string> line = input.read()) {
    const Words words = split(*line);
    if (words.empty()) continue;
    try {
      const std::optional<session::Command> command = session::read_command(*line);
      if (command && command->verb == session::Verb::Quit) break;
      if (command) {
        list_catalogue(storage);
        list_tables(lobby.list(storage));
        continue;
      }
      if (fold(words.front()) == "table" && words.size() == 2)
        return lobby.join(words[1], options, storage);
      const bool resume = fold(words.front()) == "resume" || fold(words.front()) == "reprendre";
      storage::PlayOptions chosen = options;
      chosen.game = join({words.begin() + (resume ? 1 : 0), words.end()}, " ");
      return resume ? session::open_latest(chosen, storage) : session::open_new_game(chosen);
    } catch (const Error& error) {
      plain::say(as_sentence(error.what()));
    }
  }
  return std::nullopt;
}

}  // namespace jeux::ui::menu

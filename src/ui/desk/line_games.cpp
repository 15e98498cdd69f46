// The list of a person's games in line mode.

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/ui/desk/browsing.hpp"
#include "src/ui/plain/typed_words.hpp"

namespace jeux::ui::desk {
namespace {

using plain::is_one_of;

void list_games(const Browsing& browsing, const storage::Storage& storage) {
  constexpr std::size_t most = 20;
  const std::vector<const study::KeptGame*> games =
      study::search(browsing.library, browsing.search);
  for (std::size_t row = 0; row < std::min(games.size(), most); ++row)
    plain::say(games[row]->row());
  if (games.empty()) plain::say(tr("No game is found."));
  if (games.size() > most) plain::say(tr("These are the latest {} of {}.", most, games.size()));
  plain::say(
      tr("Type 'open', 'review', 'study' or 'delete' and a game's code; 'study' and the name of a "
         "game; 'search' and words; {}; 'menu' or 'quit'.",
         storage.is_confined() ? tr("'export'") : tr("'export' and a file")));
}

/// With no code, the first of the list.
Pick pick_named(Pick::Kind kind, const Browsing& browsing, const std::string& name) {
  for (const study::KeptGame* kept :
       study::search(browsing.library, name.empty() ? browsing.search : "")) {
    if (name.empty() || kept->id == fold(name)) return {kind, kept};
  }
  if (kind == Pick::Kind::Study && !name.empty()) return {.kind = kind, .fresh = &find_entry(name)};
  throw Error(tr("none of your games has the code '{}'", printable(name)));
}

std::optional<Pick> take_request(const std::string& line, Browsing& browsing,
                                 const storage::Storage& storage) {
  const auto [verb, rest] = std::pair<std::string, std::string>(head_and_rest(line));
  const std::optional<session::Verb> common = plain::common_verb(verb);
  if (common == session::Verb::Quit) return Pick{Pick::Kind::Quit};
  if (common == session::Verb::Menu) return Pick{};
  if (is_one_of(verb, "open ouvrir")) return pick_named(Pick::Kind::Open, browsing, rest);
  if (is_one_of(verb, "review revoir")) return pick_named(Pick::Kind::Review, browsing, rest);
  if (is_one_of(verb, "study etudier")) return pick_named(Pick::Kind::Study, browsing, rest);
  if (is_one_of(verb, "delete supprimer") && !rest.empty())
    return pick_named(Pick::Kind::Delete, browsing, rest);
  if (is_one_of(verb, "export exporter")) {
    const std::vector<const study::KeptGame*> games =
        study::search(browsing.library, browsing.search);
    plain::say(rest.empty() ? study::records_of(games) : study::export_games(games, rest, storage));
    return std::nullopt;
  }
  if (!common) browsing.search = is_one_of(verb, "search chercher") ? rest : line;
  list_games(browsing, storage);
  return std::nullopt;
}

}  // namespace

Pick pick_in_lines(plain::LineReader& input, Browsing& browsing, const storage::Storage& storage) {
  if (!browsing.reply.empty()) plain::say(std::exchange(browsing.reply, {}));
  list_games(browsing, storage);
  while (const std::optional<std::string> line = input.read()) {
    try {
      if (split(*line).empty()) continue;
      if (const std::optional<Pick> pick = take_request(*line, browsing, storage)) return *pick;
    } catch (const Error& error) {
      plain::say(as_sentence(error.what()));
    }
  }
  return {Pick::Kind::Quit};
}

}  // namespace jeux::ui::desk

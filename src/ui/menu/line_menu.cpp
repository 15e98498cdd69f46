#include "src/ui/menu/line_menu.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/guide/advice.hpp"
#include "games/guide/guide.hpp"
#include "src/learn/puzzles/collection.hpp"
#include "src/session/two_games.hpp"
#include "src/ui/plain/typed_words.hpp"
#include "src/ui/progress/pages.hpp"

namespace jeux::ui::menu {
namespace {

using plain::is_one_of;
using plain::line_width;
using plain::say_wrapped;

struct ActivityWords {
  Activity activity;
  /// Folded, in either language.
  std::string_view words;
};

constexpr auto activity_words = std::to_array<ActivityWords>({
    {Activity::Lessons, "learn lessons lesson apprendre lecons lecon"},
    {Activity::Puzzles, "puzzle puzzles probleme problemes"},
    {Activity::Daily, "daily jour"},
    {Activity::Study, "study etudier etude"},
    {Activity::Games, "games parties"},
    {Activity::Lobby, "lobby salon"},
    {Activity::Progress, "progress progres"},
    {Activity::Pupils, "pupils eleves"},
});

/// Some ids are English, so a French reader is given the name, which can be typed as well.
std::string listed_name(std::string_view id) {
  const auto& entries = catalogue();
  const auto entry = std::ranges::find(entries, id, &Entry::id);
  return language() == Language::English || entry == entries.end() ? printable(id)
                                                                   : tr(entry->name);
}

void list_tables(const std::vector<session::OpenTable>& tables) {
  if (tables.empty()) return;
  Words items;
  constexpr std::size_t most = 20;
  for (const session::OpenTable& table : std::span(tables).first(std::min(tables.size(), most))) {
    items.push_back(fmt::format("{} ({}, {})", table.name, table.game.name(), table.summary));
  }
  say_wrapped(tr("{}: {}.", tr("Open tables"), join(items, ", ")));
  plain::say(tr("Type 'table' and a name to join one."));
}

std::string marked(const Selection& fair) {
  return is_house_rule(fair) ? tr("{} (house rule)", fair.name()) : fair.name();
}

void list_fair_forms() {
  Words forms;
  for (const Entry& entry : catalogue()) {
    if (const std::optional<Selection> fair = fair_form(entry)) forms.push_back(marked(*fair));
  }
  if (!forms.empty()) say_wrapped(tr("{}: {}.", tr("Fair forms"), join(forms, ", ")));
}

/// The usual rules or their fair form, as the person answers.
Selection offer_fair_form(const Selection& usual, plain::LineReader& input) {
  const std::optional<Selection> fair = fair_form(*usual.entry);
  if (!fair || !usual.variants.empty()) return usual;
  say_wrapped(findings_on(*usual.entry->make(usual)));
  say_wrapped(tr("{}: {}", marked(*fair), findings_on(*usual.entry->make(*fair))));
  while (true) {
    say_wrapped(tr("Press Enter for the fair form, or type 'usual' for the usual rules."));
    const std::string answer = fold(input.read().value_or("usual"));
    if (answer.empty() || is_one_of(answer, "fair yes equitable oui")) return *fair;
    if (is_one_of(answer, "usual no habituelles non")) return usual;
  }
}

void list_catalogue(const storage::Storage& storage) {
  Words unfinished;
  for (const storage::SaveFile& saved : storage.unfinished_games()) {
    const std::string name = listed_name(saved.game);
    if (std::ranges::count(unfinished, name) == 0) unfinished.push_back(name);
  }
  if (!unfinished.empty()) {
    say_wrapped(tr("{}: {}.", tr("Unfinished games"), join(unfinished, ", ")) + " " +
                tr("Type 'resume' to go on with the first."));
  }
  std::map<Category, Words> names;
  for (const Entry& entry : catalogue()) names[entry.category].push_back(listed_name(entry.id));
  for (const auto& [category, ids] : names) {
    say_wrapped(as_sentence(tr("{}: {}", tr(category_name(category)), join(ids, ", "))));
  }
  Words starters;
  for (const Entry* entry : search_games("start")) starters.push_back(listed_name(entry->id));
  say_wrapped(tr("{}: {}.", tr("Start here"), join(starters, ", ")));
  list_fair_forms();
  const storage::Results results = storage::read_results(storage);
  std::set<std::string> played;
  for (const storage::Result& result : results) played.insert(result.game);
  for (const std::string& game : played) {
    say_wrapped(tr("Your results at {}: {}.", listed_name(game),
                   join(storage::describe_results(results, game), tr("; "))));
  }
  say_wrapped(
      tr("Type 'search' for each game's players, length, difficulty and kind, or try 'search "
         "africa'. Before a game's name, type 'learn', 'puzzle' or 'study'. There are also "
         "'daily', 'progress' and 'games'."));
}

void list_facts(const std::vector<const Entry*>& entries) {
  if (entries.empty()) plain::say(tr("No game fits this search."));
  for (const Entry* entry : entries) {
    say_wrapped(tr("{}: {}.", fmt::format("{} ({})", listed_name(entry->id), tr(entry->origin)),
                   join(facts_of(*entry), ", ")));
  }
}

class LineMenu {
 public:
  LineMenu(const storage::PlayOptions& options, const storage::Storage& storage,
           session::Lobby& lobby, plain::LineReader& input)
      : options_(&options), storage_(&storage), lobby_(&lobby), input_(&input) {}

  void list() const {
    list_catalogue(*storage_);
    lobby_->attend(session::Doing::InMenu);
    list_tables(lobby_->view().tables);
    plain::say(tr("Type 'lobby' to play other people."));
  }

  /// Nothing if the line only asked to see something. Throws an Error.
  std::optional<Choice> execute(const Words& words) const {
    const std::string& first = words.front();
    const std::string rest = join({words.begin() + 1, words.end()}, " ");
    for (const auto& [activity, names] : activity_words) {
      if (is_one_of(first, names)) return take_up(activity, rest);
    }
    if (is_one_of(first, "search chercher")) {
      list_facts(search_games(rest));
    } else if (plain::common_verb(join(words, " "))) {
      list();
    } else if (fold(first) == "table" && words.size() == 2) {
      return lobby_->join(rest);
    } else if (is_one_of(first, "resume reprendre")) {
      return session::open_latest(options_for(rest), *storage_);
    } else {
      return play_or_search(join(words, " "));
    }
    return std::nullopt;
  }

 private:
  storage::PlayOptions options_for(const std::string& game) const {
    storage::PlayOptions chosen = *options_;
    chosen.game = game;
    return chosen;
  }

  std::optional<Choice> take_up(Activity activity, const std::string& game) const {
    const bool ascii = ascii_only();
    if (activity == Activity::Games || activity == Activity::Lobby) return Errand{activity};
    if (activity == Activity::Progress) {
      plain::say_all(
          progress::progress_page(progress::standing_of(*storage_), line_width, ascii, false)
              .lines());
    } else if (activity == Activity::Pupils) {
      if (storage_->is_confined()) throw Error(tr("only your own progress can be seen here"));
      plain::say_all(
          progress::pupils_page(progress::pupils_of(*storage_), line_width, ascii).lines());
    } else if (!game.empty()) {
      return Errand{activity, make_game(game)};
    } else if (activity == Activity::Daily) {
      return Errand{activity, make_game(learn::puzzles::game_of_day(learn::puzzles::today()).id)};
    } else {
      throw Error(tr("add the name of a game after that word"));
    }
    return std::nullopt;
  }

  std::optional<Choice> play_or_search(const std::string& text) const {
    Selection rules;
    try {
      rules = select_game(text);
    } catch (const UsageError&) {
      const std::vector<const Entry*> found = search_games(text);
      // A name that was cut short is better answered with the whole of it.
      if (found.empty() || fold(found.front()->id).starts_with(fold(text))) throw;
      list_facts(found);
      return std::nullopt;
    }
    // A script keeps the rules and the level that it has always had.
    if (!plain::LineReader::interactive()) return session::open_new_game(options_for(text));
    session::GameStart start = proposed_game(offer_fair_form(rules, *input_), *options_, *storage_);
    if (needs_two_games(start.saved->game().selection())) session::begin_two_games(*start.saved);
    return start;
  }

  const storage::PlayOptions* options_;
  const storage::Storage* storage_;
  session::Lobby* lobby_;
  plain::LineReader* input_;
};

}  // namespace

std::optional<Choice> ask_for_game(const storage::PlayOptions& options,
                                   const storage::Storage& storage, session::Lobby& lobby,
                                   plain::LineReader& input) {
  const LineMenu menu(options, storage, lobby, input);
  const std::string warning = learn::progress::Journal(storage).warning();
  if (!warning.empty()) say_wrapped(warning);
  menu.list();
  plain::say(tr("Type the name of a game, or 'quit'."));
  for (std::size_t challenges = 0; !input.ended();) {
    const Words words = split(input.read(lobby.descriptor()).value_or(""));
    lobby.update();
    if (lobby.call() && words.empty()) return Errand{Activity::Lobby};
    const std::vector<session::Challenge>& now = lobby.view().challenges;
    if (std::exchange(challenges, now.size()) < now.size())
      plain::say(session::describe_challenge(now.back()) + " " + tr("Answer in the lobby."));
    if (words.empty()) continue;
    try {
      if (plain::common_verb(join(words, " ")) == session::Verb::Quit) break;
      if (std::optional<Choice> choice = menu.execute(words)) return choice;
    } catch (const Error& error) {
      plain::say(as_sentence(error.what()));
    }
  }
  return std::nullopt;
}

}  // namespace jeux::ui::menu

#include "src/ui/lobby/commands.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "games/catalogue.hpp"
#include "games/guide/guide.hpp"
#include "src/ui/plain/typed_words.hpp"

namespace jeux::ui::lobby {
namespace {

using namespace std::chrono_literals;
using plain::is_one_of;

constexpr auto verb_table = std::to_array<VerbInfo>({
    {Verb::Help, "help", "aide", nullptr, msgid("shows this help")},
    {Verb::Who, "who", "qui", nullptr, msgid("lists those who are here")},
    {Verb::Tables, "tables", "tables", nullptr, msgid("lists the tables and the challenges")},
    {Verb::Next, "next", "suivant", msgid("[TERMS]"),
     msgid("plays whoever has waited longest, or comes next")},
    {Verb::Open, "open", "ouvrir", msgid("TERMS"), msgid("opens a table")},
    {Verb::Join, "join", "rejoindre", msgid("TABLE [CODE]"),
     msgid("takes a seat; a player's name stands for their table")},
    {Verb::Watch, "watch", "regarder", msgid("TABLE"), msgid("watches a game")},
    {Verb::Challenge, "challenge", "défier", msgid("NAME TERMS"),
     msgid("asks one person for a game")},
    {Verb::Accept, "accept", "accepter", msgid("[NAME]"), msgid("takes up a challenge")},
    {Verb::Decline, "decline", "refuser", msgid("[NAME]"), msgid("turns a challenge down")},
    {Verb::Withdraw, "withdraw", "retirer", msgid("[TABLE]"),
     msgid("gives up a seat in a game that has not begun")},
    {Verb::Say, "say", "dire", msgid("TEXT"), msgid("speaks to all in the lobby")},
    {Verb::Mute, "mute", "ignorer", msgid("NAME"),
     msgid("hides what this person says, and their challenges")},
    {Verb::Unmute, "unmute", "écouter", msgid("NAME"), msgid("shows again what this person says")},
    {Verb::Name, "name", "nom", msgid("NAME"),
     msgid("gives a guest a name, which then belongs to their code")},
    {Verb::Ratings, "ratings", "classement", msgid("[GAME]"),
     msgid("shows the ranking and the latest games")},
    {Verb::Player, "player", "joueur", msgid("[NAME]"),
     msgid("shows someone's ratings, head-to-head scores and games")},
    {Verb::Study, "study", "étudier", "ID",
     msgid("opens one of the club's games on the study board")},
    {Verb::Record, "record", "partie", "ID", msgid("shows its record")},
    {Verb::Menu, "menu", "menu", nullptr, msgid("goes to the menu")},
    {Verb::Quit, "quit exit", "quitter", nullptr, msgid("leaves; your seats wait for you")},
});

void read_term(session::Terms& terms, const Game& game, const std::string& word) {
  const std::size_t equals = word.find('=');
  const std::string key = equals == std::string::npos ? "" : word.substr(0, equals);
  const std::string value = word.substr(equals + 1);
  if (word.find_first_of("0123456789") == 0) {
    terms.clock = controller::read_time_control(word, 1min);
  } else if (is_one_of(word, "days jours")) {
    terms.clock.reset();
  } else if (is_one_of(word, "rated classee friendly amicale unrated casual")) {
    terms.rated = is_one_of(word, "rated classee");
  } else if (is_one_of(word, "private privee")) {
    terms.by_invitation = true;
  } else if (is_one_of(key, "side camp")) {
    terms.seat = game.find_seat(value);
  } else if (is_one_of(key, "ai ia")) {
    terms.computer = controller::read_seats(game, value);
  } else if (is_one_of(key, "level niveau")) {
    terms.level = storage::read_level(value);
  } else {
    throw Error(tr("'{}' is not among a table's terms; 'help' lists them", printable(word)));
  }
}

}  // namespace

std::span<const VerbInfo> verbs() {
  return verb_table;
}

std::string verb_name(Verb verb) {
  return std::ranges::find(verb_table, verb, &VerbInfo::verb)->name();
}

Command read_command(std::string_view line) {
  line = trimmed(line);
  if (line.starts_with(':')) line = trimmed(line.substr(1));
  if (line == "?") return {Verb::Help};
  const auto [word, argument] = head_and_rest(line);
  Words names;
  for (const VerbInfo& info : verb_table) {
    if (info.is_named(word)) return {info.verb, std::string(argument)};
    names.push_back(info.name());
  }
  throw Error(tr("no command '{}'{}", printable(word), suggestion(word, names)));
}

session::Terms usual_terms() {
  const std::vector<const Entry*> starters = search_games("start");
  return {std::string(starters.empty() ? catalogue().front().id : starters.front()->id),
          controller::TimeControl{10min, 5s}};
}

session::Terms read_terms(const Words& words) {
  if (words.empty())
    throw Error(tr("name a game, and if you wish a clock: {} 5+3", usual_terms().rules));
  const std::shared_ptr<const Game> game = make_game(words.front());
  session::Terms terms = usual_terms();
  terms.rules = game->selection().name();
  for (const std::string& word : std::span(words).subspan(1)) read_term(terms, *game, word);
  if (terms.seat != no_seat && terms.computer[terms.seat])
    throw Error(tr("your seat cannot be the computer's too"));
  return terms;
}

session::ClubQuery read_query(const Command& command) {
  constexpr std::uint64_t last_page = 1'000'000;
  Words words = split(command.argument);
  session::ClubQuery query;
  if (const auto page = !words.empty() && words.back().starts_with('#')
                            ? parse_decimal(words.back().substr(1))
                            : std::nullopt) {
    query.page = static_cast<int>(std::clamp<std::uint64_t>(*page, 1, last_page));
    words.pop_back();
  }
  (command.verb == Verb::Player ? query.member : query.game) = join(words, " ");
  return query;
}

Command command_for(const session::ClubQuery& query) {
  const bool of_game = query.member.empty();
  return {of_game ? Verb::Ratings : Verb::Player,
          fmt::format("{} #{}", of_game ? query.game : query.member, query.page)};
}

}  // namespace jeux::ui::lobby

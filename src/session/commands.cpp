#include "src/session/commands.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux::session {
namespace {

constexpr auto verb_table = std::to_array<VerbInfo>({
    {Verb::Help, "help", "aide", nullptr, msgid("shows this help")},
    {Verb::Rules, "rules", "règles", nullptr, msgid("explains the game")},
    {Verb::Moves, "moves", "coups", nullptr, msgid("lists the legal moves")},
    {Verb::Hint, "hint", "conseil indice", nullptr, msgid("suggests a move")},
    {Verb::Undo, "undo", "annuler", nullptr, msgid("takes back your last turn")},
    {Verb::Redo, "redo", "refaire rétablir", nullptr, msgid("plays again what was taken back")},
    {Verb::Board, "board", "plateau", nullptr, msgid("draws the board")},
    {Verb::Pieces, "pieces", "pièces pions", nullptr,
     msgid("says in words where the pieces stand")},
    {Verb::Flip, "flip turn", "tourner retourner", nullptr, msgid("turns the board round")},
    {Verb::Marks, "marks", "repères", msgid("on|off"),
     msgid("shows or hides the marks of the legal moves")},
    {Verb::Graphics, "graphics", "graphisme", msgid("MODE"),
     msgid("draws in ascii, text, blocks, pixels or auto")},
    {Verb::Theme, "theme", "thème", msgid("NAME"), msgid("changes the colours")},
    {Verb::History, "history", "historique", nullptr, msgid("lists the turns played")},
    {Verb::Dice, "dice", "dés", nullptr, msgid("compares each seat's throws with the odds")},
    {Verb::Clock, "clock clocks", "pendule pendules", nullptr, msgid("says how much time is left")},
    {Verb::Level, "level difficulty", "niveau difficulté", "1-10",
     msgid("sets the computer's strength")},
    {Verb::Ai, "ai", "ia", msgid("SEATS"),
     msgid("gives the computer these seats, 'all' or 'none'")},
    {Verb::Side, "side", "camp", msgid("SEAT"),
     msgid("gives you this seat, and the computer the others")},
    {Verb::Names, "names", "noms", "A, B", msgid("names the people who share the keyboard")},
    {Verb::Swap, "swap", "échanger", nullptr, msgid("swaps sides; after the end, for a new game")},
    {Verb::Resign, "resign", "abandonner abandon", nullptr, msgid("gives the game up")},
    {Verb::Draw, "draw", "nulle", nullptr, msgid("offers a draw, or accepts one")},
    {Verb::Claim, "claim", "réclamer", nullptr,
     msgid("at a table, wins against a player who has left")},
    {Verb::Say, "say chat", "dire", msgid("TEXT"),
     msgid("speaks to the table; alone, shows what was said")},
    {Verb::Mute, "mute", "ignorer", msgid("NAME"), msgid("hides all that this person says")},
    {Verb::Unmute, "unmute", "écouter", msgid("NAME"), msgid("shows again what this person says")},
    {Verb::Review, "review analyze", "revoir analyser", nullptr,
     msgid("finds the mistakes and the better moves")},
    {Verb::Study, "study", "étudier", nullptr, msgid("opens the study board on this game")},
    {Verb::Position, "position", "position", nullptr,
     msgid("writes the position out, for --position")},
    {Verb::Save, "save", "enregistrer sauver", msgid("FILE"),
     msgid("keeps the record in this file too")},
    {Verb::New, "new rematch", "nouvelle revanche", nullptr, msgid("starts a new game")},
    {Verb::Solution, "solution", "solution", nullptr, msgid("in a lesson or a puzzle, shows it")},
    {Verb::Next, "next skip", "suivant suivante suite", nullptr,
     msgid("goes to the next lesson or puzzle")},
    {Verb::Practice, "practice practise", "patienter", nullptr,
     msgid("plays the computer until your table is full")},
    {Verb::Lobby, "lobby", "salon", nullptr, msgid("goes to the lobby, where people meet")},
    {Verb::Menu, "menu", "menu", nullptr, msgid("goes to the menu")},
    {Verb::Quit, "quit exit", "quitter", nullptr, msgid("leaves; --resume goes on from there")},
});

}  // namespace

std::span<const VerbInfo> verbs() {
  return verb_table;
}

std::vector<VerbInfo> verbs_offered(const storage::PlayOptions& options) {
  std::vector<VerbInfo> offered(verb_table.begin(), verb_table.end());
  std::erase_if(offered, [&](const VerbInfo& info) {
    return (info.verb == Verb::Save && !options.files) || (info.verb == Verb::Say && !options.chat);
  });
  return offered;
}

std::string verb_name(Verb verb, Language wanted) {
  return std::ranges::find(verb_table, verb, &VerbInfo::verb)->name(wanted);
}

std::optional<Command> read_command(std::string_view line) {
  line = trimmed(line);
  const bool marked = line.starts_with(':');
  if (marked) line = trimmed(line.substr(1));
  if (line == "?") return Command{Verb::Help};
  const auto [word, argument] = head_and_rest(line);
  for (const VerbInfo& info : verb_table) {
    if (!info.is_named(word)) continue;
    if (!argument.empty() && info.argument == nullptr) {
      throw Error(tr_all("nothing may follow '{}'", printable(word)));
    }
    return Command{info.verb, std::string(argument)};
  }
  if (!marked) return std::nullopt;
  throw Error(tr("no command '{}'{}", printable(word), nearest_verb(word)));
}

std::string nearest_verb(std::string_view word) {
  Words names;
  for (const VerbInfo& info : verb_table) {
    for (std::string& name : info.names()) names.push_back(std::move(name));
  }
  return suggestion(word, names);
}

}  // namespace jeux::session

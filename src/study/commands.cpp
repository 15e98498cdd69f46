#include "src/study/commands.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux::study {
namespace {

constexpr auto verb_table = std::to_array<VerbInfo>({
    {Verb::Next, "next", "suivant", "[N]", msgid("steps forward")},
    {Verb::Back, "back", "précédent", "[N]", msgid("steps back")},
    {Verb::Start, "start", "début", nullptr, msgid("goes to the start")},
    {Verb::End, "end", "fin", nullptr, msgid("goes to the end of the line")},
    {Verb::Goto, "goto", "aller", "N", msgid("goes to the end of that turn")},
    {Verb::Throw, "throw", "lancer", nullptr, msgid("leaves the throw or the deal to chance")},
    {Verb::Lines, "lines", "lignes", "[N]", msgid("lists the moves, with their worth and lines")},
    {Verb::Why, "why", "pourquoi", msgid("[MOVE]"), msgid("says why a move is good or bad")},
    {Verb::Walk, "walk", "suivre", msgid("[MOVE]"), msgid("enters the best line, or that move's")},
    {Verb::Side, "side", "camp", msgid("SEAT"), msgid("gives the values from this seat's side")},
    {Verb::Tree, "tree", "arbre", nullptr, msgid("shows all the moves and variations")},
    {Verb::Promote, "promote", "promouvoir", nullptr, msgid("puts this variation first")},
    {Verb::Delete, "delete", "supprimer", nullptr,
     msgid("deletes the last move, and what follows")},
    {Verb::Comment, "comment", "commenter", msgid("TEXT"),
     msgid("writes a comment; '-' erases it")},
    {Verb::Mark, "mark", "marquer", "[!|?]", msgid("marks the last move, or unmarks it")},
    {Verb::Undo, "undo", "annuler", nullptr, msgid("takes back the last change")},
    {Verb::Review, "review", "revoir", nullptr, msgid("judges the main line")},
    {Verb::Mistake, "mistake", "erreur", nullptr, msgid("goes to the next mistake")},
    {Verb::Refute, "refute", "réfuter", nullptr, msgid("enters the line that punishes it")},
    {Verb::Summary, "summary", "bilan", nullptr, msgid("gives each seat's accuracy and luck")},
    {Verb::Retry, "retry", "réessayer", msgid("[SEAT]"), msgid("sets your mistakes as exercises")},
    {Verb::Study, "study", "étudier", nullptr, msgid("shows the worth of the moves again")},
    {Verb::Explore, "explore", "explorer", msgid("[FILE]"),
     msgid("counts what was played here in that file, or in your games")},
    {Verb::Play, "play", "jouer", msgid("[SEAT]"), msgid("plays on against the computer")},
    {Verb::Game, "game", "partie", "[N]", msgid("goes to another of the games that are open")},
    {Verb::Load, "load", "charger", msgid("FILE"), msgid("opens the games of a file")},
    {Verb::Paste, "paste", "coller", msgid("[TEXT]"), msgid("takes a position, moves or a record")},
    {Verb::Copy, "copy", "copier", "[position]", msgid("copies out the record, or the position")},
    {Verb::Save, "save", "enregistrer", msgid("[FILE]"), msgid("keeps the study in this file too")},
    {Verb::Edit, "edit", "éditer", nullptr, msgid("sets up a position, with the commands below")},
    {Verb::Put, "put", "poser", msgid("PIECE POINTS"), msgid("puts pieces, or a number of seeds")},
    {Verb::Remove, "remove", "retirer", msgid("POINTS"), msgid("empties these points")},
    {Verb::Clear, "clear", "vider", nullptr, msgid("empties the board and the hands")},
    {Verb::Reset, "reset", "réinitialiser", nullptr, msgid("sets up the usual start")},
    {Verb::Turn, "turn", "trait", msgid("SEAT"), msgid("gives this seat the move")},
    {Verb::Set, "set", "régler", msgid("NAME VALUE"), msgid("sets a hand, a throw or the like")},
    {Verb::Done, "done", "terminer", nullptr, msgid("studies the position that is set up")},
    {Verb::Cancel, "cancel", "renoncer", nullptr, msgid("leaves the editor, and changes nothing")},
});

/// Throws an Error for what only a game can do.
std::optional<Command> read_common(std::string_view line, std::string_view word) {
  const std::optional<session::Command> command = session::read_command(line);
  if (!command) return std::nullopt;
  if (command->verb == session::Verb::Hint) return Command{Verb::Why};
  if (command->verb == session::Verb::History) return Command{Verb::Tree};
  if (!is_common(command->verb))
    throw Error(tr("'{}' is for a game; 'play' begins one from here", printable(word)));
  return Command{Verb::Common, command->argument, command->verb};
}

}  // namespace

std::span<const VerbInfo> verbs() {
  return verb_table;
}

std::string verb_name(Verb verb) {
  return std::ranges::find(verb_table, verb, &VerbInfo::verb)->name();
}

bool is_common(session::Verb verb) {
  using enum session::Verb;
  constexpr std::array common{Help, Rules,    Moves, Board, Pieces, Position,
                              Flip, Graphics, Theme, Menu,  Quit};
  return std::ranges::count(common, verb) > 0;
}

std::optional<Command> read_command(std::string_view line) {
  const bool marked = trimmed(line).starts_with(':');
  line = trimmed(trimmed(line).substr(marked ? 1 : 0));
  const auto [word, argument] = head_and_rest(line);
  const auto* const info = std::ranges::find_if(
      verb_table, [name = word](const VerbInfo& each) { return each.is_named(name); });
  if (info == verb_table.end()) {
    std::optional<Command> common = read_common(line, word);
    if (!common && marked)
      throw Error(tr("no command '{}'{}", printable(word), nearest_verb(word)));
    return common;
  }
  Command command{info->verb, std::string(argument)};
  if (info->argument == nullptr && !command.argument.empty())
    throw Error(tr("nothing may follow '{}'", printable(word)));
  return command;
}

std::string nearest_verb(std::string_view word) {
  Words names;
  for (const VerbInfo& info : verb_table)
    names.insert(names.end(), {std::string(info.english), std::string(info.french)});
  const std::string nearest = suggestion(word, names);
  return nearest.empty() ? session::nearest_verb(word) : nearest;
}

}  // namespace jeux::study

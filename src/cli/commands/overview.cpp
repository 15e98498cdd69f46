#include "src/cli/commands/overview.hpp"

#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/cli/parser/help.hpp"

namespace jeux::cli::commands {

std::string overview() {
  Words lines{tr("jeux plays {} traditional games of the world.", catalogue().size()), ""};
  const auto row = [&](const std::string& term, const std::string& meaning) {
    parser::add_help_row(lines, term, meaning);
  };
  row("jeux", tr("the menu of the games"));
  row("jeux learn", tr("a game's rules, in a few short lessons"));
  row("jeux --game tablut", tr("plays at once, against the computer"));
  row("  --level 1-10|auto", tr("its strength; 'auto' follows your results"));
  row(tr("  --ai black|none"), tr("its seat; with none, two people share the keyboard"));
  row("  --plain", tr("line mode, for screen readers and scripts"));
  row("jeux --resume", tr("goes on with the last unfinished game"));
  row("jeux --lang en|fr", tr("the language, whatever the locale"));
  lines.insert(lines.end(), {"", tr("Commands:")});
  row(tr("to play"), "play lobby print");
  row(tr("to learn"), "list rules learn puzzle progress");
  row(tr("to study"), "games study analyze replay solve");
  row(tr("to test programs"), "match report balance engine train bench perft");
  row(tr("to host a club"), "--kiosk club");
  lines.insert(lines.end(),
               {"", tr("'jeux help play' lists the options of play, and so on for each command."),
                tr("'man jeux' is the manual.")});
  return join(lines, "\n");
}

}  // namespace jeux::cli::commands

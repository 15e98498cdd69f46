#include "games/catalogue.hpp"
#include "games/core/error.hpp"
#include "src/cli/arguments.hpp"
#include "src/cli/command.hpp"
#include "src/cli/console.hpp"
#include "src/drawing/rules_page.hpp"

namespace jeux {
namespace {

int print_rules(const Arguments& arguments) {
  if (arguments.operands().empty() != arguments.has("game")) {
    throw UsageError(tr("name one game, as in 'jeux rules tablut'"));
  }
  const auto game = arguments.has("game")
                        ? arguments.game()
                        : make_game(join(arguments.operands(), " "), arguments.all("variant"));
  print_line(join(rules_page(*game, 79, ascii_only()), "\n"));
  return 0;
}

}  // namespace

Command rules_command() {
  return {"rules",
          msgid("Explains a game: its rules, notation and variants."),
          "GAME...",
          {game_option, variant_option, ascii_option},
          print_rules};
}

}  // namespace jeux

#include "base/console.hpp"
#include "base/error.hpp"
#include "games/catalogue.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/ui/render/rules_page.hpp"

namespace jeux::cli::commands {
namespace {

int print_rules(const parser::Arguments& arguments) {
  if (arguments.operands().empty() != arguments.has("game")) {
    throw UsageError(tr("name one game, as in 'jeux rules tablut'"));
  }
  const auto game = arguments.has("game")
                        ? arguments.game()
                        : make_game(join(arguments.operands(), " "), arguments.all("variant"));
  print_line(join(ui::render::rules_page(*game, 79, ascii_only()), "\n"));
  return 0;
}

}  // namespace

parser::Subcommand rules_command() {
  return {"rules",
          msgid("Explains a game: its rules, notation and variants."),
          {takes::game, true},
          {parser::game_option, parser::variant_option, parser::ascii_option},
          print_rules};
}

}  // namespace jeux::cli::commands

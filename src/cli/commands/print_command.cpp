#include <unistd.h>

#include <cstdio>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/cli/commands/print_options.hpp"

namespace jeux::cli::commands {
namespace {

bool wants_diagram(const parser::Arguments& arguments) {
  return arguments.has("position") || arguments.has("moves");
}

std::vector<std::shared_ptr<const Game>> chosen_games(const parser::Arguments& arguments) {
  if (fold(arguments.required("game")) != "all") return {arguments.game()};
  if (!arguments.has("out")) throw UsageError(tr("--game all needs --out, to name a folder"));
  if (!join(arguments.all("variant"), "").empty())
    throw UsageError(tr("--variant does not go with --game all"));
  if (wants_diagram(arguments)) throw UsageError(tr("--position and --moves need one game"));
  std::vector<std::shared_ptr<const Game>> games;
  for (const Entry& entry : catalogue()) games.push_back(make_game(entry.id));
  return games;
}

int print_games(const parser::Arguments& arguments) {
  const ui::print::Edition edition = chosen_edition(arguments, "svg");
  const auto games = chosen_games(arguments);
  const auto folder = arguments.text("out");
  const bool on_screen = !folder && isatty(STDOUT_FILENO) != 0;
  if (on_screen && edition.format != ui::print::Format::Svg) {
    throw UsageError(tr("a PDF or a PNG is not text: give --out DIR, or send it to a file with >"));
  }
  for (const auto& game : games) {
    std::vector<ui::print::PrintedFile> files;
    if (wants_diagram(arguments)) {
      files = {edition.diagram(*arguments.position(*game))};
    } else {
      files = folder ? edition.kit(*game) : std::vector{edition.single(*game)};
    }
    for (const ui::print::PrintedFile& file : files) {
      if (folder) {
        write_printed(*folder, file);
      } else {
        // An SVG says that it is UTF-8, whatever the locale.
        std::fwrite(file.bytes.data(), 1, file.bytes.size(), stdout);
      }
    }
  }
  if (on_screen) {
    std::fflush(stdout);
    print_error(tr("that was SVG; for files to print, add --format pdf --out DIR"));
  }
  return 0;
}

}  // namespace

parser::Subcommand print_command() {
  return {"print",
          msgid("Draws a kit to print and play by hand, or a diagram."),
          {},
          {{"game", takes::game.or_one_of({"all"}), msgid("the game, or all of them")},
           parser::variant_option,
           {"format", takes::one_of(ui::print::format_names),
            msgid("SVG by default; PDF gives a whole kit, and PNG a picture")},
           {"position", takes::text("POSITION"), msgid("draws a diagram of this position")},
           {"moves", takes::moves, msgid("draws a diagram of the game after these moves")},
           {"theme", takes::one_of(ui::render::theme_names), msgid("draws in these colours")},
           paper_option,
           {"out", takes::folder,
            msgid("writes there the board, the pieces and the rules, or the diagram")}},
          print_games};
}

}  // namespace jeux::cli::commands

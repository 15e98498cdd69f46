#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/ui/print/pages.hpp"

namespace jeux::cli::commands {
namespace {

std::vector<std::shared_ptr<const Game>> chosen_games(const parser::Arguments& arguments) {
  if (fold(arguments.required("game")) != "all") return {arguments.game()};
  if (!arguments.has("out")) throw UsageError(tr("--game all needs --out, to name a folder"));
  if (!join(arguments.all("variant"), "").empty())
    throw UsageError(tr("--variant does not go with --game all"));
  std::vector<std::shared_ptr<const Game>> games;
  for (const Entry& entry : catalogue()) games.push_back(make_game(entry.id));
  return games;
}

/// As STEM.svg, or as STEM-1.svg, STEM-2.svg and so on.
void write_pages(const std::string& stem, const Words& pages) {
  for (std::size_t index = 0; index < pages.size(); ++index) {
    const std::string path =
        pages.size() == 1 ? stem + ".svg" : fmt::format("{}-{}.svg", stem, index + 1);
    std::ofstream file(path, std::ios::binary);
    file << pages[index];
    file.close();
    if (!file) throw Error(tr("cannot write {}: {}", printable(path, 200), std::strerror(errno)));
    fmt::print("{}\n", path);
  }
}

void write_game(const Game& game, ui::print::Paper paper, const std::filesystem::path& folder) {
  const ui::print::Diagram diagram = ui::print::diagram_of(game);
  const ui::print::Spread spread = ui::print::at_playable_size(diagram, paper);
  const ui::print::Kit kit = ui::print::kit_of(game);
  const std::string stem = folder / game.selection().name();
  write_pages(stem + "-board", ui::print::board_pages(game, diagram, spread));
  write_pages(stem + "-pieces", ui::print::piece_pages(game, kit, paper, spread.piece_diameter()));
  write_pages(stem + "-rules", ui::print::rule_pages(game, diagram, kit, paper));
}

int print_games(const parser::Arguments& arguments) {
  const ui::print::Paper paper = ui::print::Paper::named(arguments.text("paper").value_or("a4"));
  const auto games = chosen_games(arguments);
  const auto folder = arguments.text("out");
  if (!folder) {
    const ui::print::Diagram diagram = ui::print::diagram_of(*games.front());
    // The file says that it is UTF-8, whatever the locale.
    fmt::print("{}", ui::print::board_pages(*games.front(), diagram,
                                            ui::print::on_one_sheet(diagram, paper))
                         .front());
    return 0;
  }
  std::error_code error;
  std::filesystem::create_directories(*folder, error);
  if (error) throw Error(tr("cannot write {}: {}", printable(*folder, 200), error.message()));
  for (const auto& game : games) write_game(*game, paper, *folder);
  return 0;
}

}  // namespace

parser::Subcommand print_command() {
  return {
      "print",
      msgid("Draws a board as SVG, to print and play by hand."),
      "",
      {{"game", "GAME|all", msgid("the game, or all of them")},
       parser::variant_option,
       {"paper", "a4|a3|letter", msgid("the size of the sheets; A4 by default")},
       {"out", "DIR", msgid("writes the board, the pieces and the rules there, a file a page")}},
      print_games};
}

}  // namespace jeux::cli::commands

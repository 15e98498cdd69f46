#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "games/catalogue.hpp"
#include "games/core/error.hpp"
#include "games/core/text.hpp"
#include "src/cli/arguments.hpp"
#include "src/cli/command.hpp"
#include "src/print/pages.hpp"

namespace jeux {
namespace print {
namespace {

std::vector<std::shared_ptr<const Game>> chosen_games(const Arguments& arguments) {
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

void write_game(const Game& game, Paper paper, const std::filesystem::path& folder) {
  const Diagram diagram = diagram_of(game);
  const Spread spread = at_playable_size(diagram, paper);
  const Kit kit = kit_of(game);
  const std::string stem = folder / game.selection().name();
  write_pages(stem + "-board", board_pages(game, diagram, spread));
  write_pages(stem + "-pieces", piece_pages(game, kit, paper, spread.piece_diameter()));
  write_pages(stem + "-rules", rule_pages(game, diagram, kit, paper));
}

int print_games(const Arguments& arguments) {
  const Paper paper = Paper::named(arguments.text("paper").value_or("a4"));
  const auto games = chosen_games(arguments);
  const auto folder = arguments.text("out");
  if (!folder) {
    const Diagram diagram = diagram_of(*games.front());
    // The file says that it is UTF-8, whatever the locale.
    fmt::print("{}", board_pages(*games.front(), diagram, on_one_sheet(diagram, paper)).front());
    return 0;
  }
  std::error_code error;
  std::filesystem::create_directories(*folder, error);
  if (error) throw Error(tr("cannot write {}: {}", printable(*folder, 200), error.message()));
  for (const auto& game : games) write_game(*game, paper, *folder);
  return 0;
}

}  // namespace
}  // namespace print

Command print_command() {
  return {
      "print",
      msgid("Draws a board as SVG, to print and play by hand."),
      "",
      {{"game", "GAME|all", msgid("the game, or all of them")},
       variant_option,
       {"paper", "a4|a3|letter", msgid("the size of the sheets; A4 by default")},
       {"out", "DIR", msgid("writes the board, the pieces and the rules there, a file a page")}},
      print::print_games};
}

}  // namespace jeux

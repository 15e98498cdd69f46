#include "src/cli/completion/candidates.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "games/catalogue.hpp"
#include "src/cli/commands/subcommands.hpp"
#include "src/cli/parser/help.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::completion {
namespace {

std::string offered(std::string_view line) {
  Words words;
  for (const cli::completion::Candidate& candidate :
       cli::completion::complete_line(cli::commands::all_subcommands(), line).candidates)
    words.push_back(candidate.word);
  return join(words, " ");
}

bool offers(const std::string& line, std::string_view word) {
  return testing::mentions(" " + offered(line) + " ", fmt::format(" {} ", word));
}

TEST_CASE("completion: every command is offered, with each option of its help") {
  for (const cli::parser::Subcommand& command : cli::commands::all_subcommands()) {
    CAPTURE(command.name);
    if (!command.name.empty()) CHECK(offers("jeux ", command.name));
    for (const cli::parser::Option& option : cli::parser::options_of(command)) {
      CAPTURE(option.name);
      CHECK(offers(fmt::format("jeux {} --", command.name), fmt::format("--{}", option.name)) ==
            (option.help != nullptr));
    }
  }
  CHECK(offered("jeux --lang fr ru") == "rules");
  CHECK(offered("jeux --plain ru").empty());
  CHECK(offered("jeux list --ga").empty());
}

TEST_CASE("completion: every game is offered, with its variants and its seats") {
  for (const Entry& entry : catalogue()) {
    CAPTURE(entry.id);
    CHECK(offers("jeux --game ", entry.id));
    CHECK(offers("jeux rules ", entry.id));
    for (const Variant& variant : entry.variants)
      CHECK(offers(fmt::format("jeux --game {} --variant ", entry.id), variant.id));
    const auto game = make_game(entry.id);
    for (const SeatInfo& seat : game->seats())
      CHECK(offers(fmt::format("jeux --game {} --side ", entry.id), seat.id));
  }
}

TEST_CASE("completion: a game is offered where its name alone will do") {
  CHECK(offered("jeux tab") == "tablut");
  CHECK(offered("jeux learn tab") == "tablut");
  CHECK(offers("jeux se", "senet"));
  CHECK(offers("jeux p", "print"));
  CHECK(offered("jeux learn senet tab").empty());
  CHECK(offered("jeux list tab").empty());
}

TEST_CASE("completion: lists go on from what is typed, and repeat nothing") {
  CHECK(offered("jeux --game tablut+l") == "tablut+linnaeus");
  CHECK(offered("jeux match --game othello,tablut+sl") == "othello,tablut+slow-king");
  CHECK(offered("jeux rules tablut --variant slow-king,un") == "slow-king,unarmed-king");
  CHECK(offered("jeux --game tablut+slow-king --variant s").empty());
  CHECK(offered("jeux --game=tablut --ai=") == "--ai=white --ai=black --ai=all --ai=none");
  CHECK(offered("jeux --game tablut --ai white,") == "white,black");
  CHECK(offered("jeux tablut --ai white,") == "white,black");
}

TEST_CASE("completion: a number is offered by its name, and then with each value of its range") {
  CHECK(offered("jeux --game awale+se") == "awale+seeds=2 awale+seeds=6");
  CHECK(offered("jeux --game nyout --variant 3-players,pieces=") ==
        "3-players,pieces=1 3-players,pieces=2 3-players,pieces=3");
  CHECK(offered("jeux --game awale+seeds=3 --variant se").empty());
  CHECK(offered("jeux --game bagh-chal+seven-goats+ca").empty());
}

TEST_CASE("completion: a variant brings its seats, and an alias serves when no id fits") {
  CHECK(offered("jeux --game nyout --variant 3-players --side ") == "white black red");
  CHECK(offered("jeux --game morr") == "morris");
  CHECK(offered("jeux --game morris --variant fl") == "flying");
}

TEST_CASE("completion: other values come from the option's type") {
  CHECK(offered("jeux print --paper ") == "a4 a3 letter");
  CHECK(offered("jeux list --lang ") == "en fr");
  CHECK(offered("jeux --difficulty e") == "easy expert");
  CHECK(offered("jeux engine --level 1") == "1 10");
  CHECK(offered("jeux match --player r") == "random");
  CHECK(offered("jeux --seed ").empty());
  CHECK(cli::completion::complete_line(cli::commands::all_subcommands(), "jeux replay ").paths ==
        cli::completion::Paths::Files);
  CHECK(
      cli::completion::complete_line(cli::commands::all_subcommands(), "jeux print --out=").paths ==
      cli::completion::Paths::Folders);
}

TEST_CASE("completion: a line that makes no sense gets nothing, and no error") {
  for (const std::string_view line :
       {"", "jeux", "jeux --game nothing --side ", "jeux --game +",
        "jeux --=", "jeux --game tablut+nothing+", "jeux --nothing=", "jeux -- \xff"}) {
    CAPTURE(line);
    CHECK(offered(line).empty());
  }
}

}  // namespace
}  // namespace jeux::completion

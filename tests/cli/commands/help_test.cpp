#include <doctest/doctest.h>
#include <fmt/core.h>

#include "base/wrapping.hpp"
#include "games/catalogue.hpp"
#include "src/cli/commands/subcommands.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("help: the overview fits one screen and names each command, in both languages") {
  const Sandbox sandbox;
  for (const char* language : {"en", "fr"}) {
    const std::string help = sandbox.run(fmt::format("jeux --lang {} --help", language)).out;
    CHECK(std::ranges::count(help, '\n') < 24);
    for (const std::string& line : split(help, "\n")) CHECK(width_of(line) < 80);
    const Words words = split(help, " \n");
    CHECK(std::ranges::count(words, std::to_string(catalogue().size())) > 0);
    for (const cli::parser::Subcommand& command : cli::commands::all_subcommands()) {
      // Only shells call `complete`.
      if (!command.name.empty() && command.name != "complete")
        CHECK_MESSAGE(std::ranges::count(words, command.name) > 0, command.name);
    }
  }
}

TEST_CASE("help: it leads to each command's options, and the kiosk's caps stand apart") {
  const Sandbox sandbox;
  CHECK(sandbox.run("jeux help").out == sandbox.run("jeux --help").out);
  CHECK(mentions(sandbox.run("jeux help match").out, "--gauntlet"));
  const std::string play = sandbox.run("jeux help play").out;
  CHECK(mentions(play, "--manual-dice"));
  CHECK_FALSE(mentions(play, "--max-level"));
  CHECK(mentions(sandbox.run("jeux --kiosk --help").out, "--max-level"));
  CHECK(mentions(sandbox.run("jeux help mach").err, "did you mean 'match'?"));
  CHECK(mentions(sandbox.run("jeux play --game tablut --ai none", "e3-d3\n").out, "e3 to d3"));
}

}  // namespace
}  // namespace jeux::testing

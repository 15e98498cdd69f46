#include <doctest/doctest.h>

#include "base/spelling.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

/// Less the line that names the save, which differs each time.
Words lines_of_play(const std::string& words) {
  const Ran ran = Sandbox().run("jeux " + words, "moves\n");
  REQUIRE_MESSAGE(ran.status == 0, ran.err);
  Words lines = split(ran.out, "\n");
  std::erase_if(lines, [](const std::string& line) { return mentions(line, ".pgn"); });
  return lines;
}

TEST_CASE("game name: in the place of a command, it plays that game") {
  for (const std::string words :
       {"tablut", "TABLUT+linnaeus --ai none", "bagh-chal --lang fr --ai none"}) {
    CAPTURE(words);
    CHECK(lines_of_play(words) == lines_of_play("--game " + words));
  }
}

TEST_CASE("game name: it may be several words, with no quotes") {
  CHECK(lines_of_play("--lang fr bagh chal --ai none") ==
        lines_of_play("--lang fr --game bagh-chal --ai none"));
  CHECK(Sandbox().run("jeux solve mu torere").out.starts_with("value draw\n"));
}

TEST_CASE("game name: a wrong one is wrong usage, and is told from a wrong variant") {
  const Sandbox sandbox;
  for (const auto& [words, cause] :
       {std::pair("tablu", "no command or game 'tablu'; did you mean 'tablut'?"),
        {"tablut+linaeus", "did you mean 'linnaeus'?"},
        {"tablut --game othello", "'tablut' is not expected here"}}) {
    const Ran ran = sandbox.run(std::string("jeux ") + words);
    CHECK(ran.status == 2);
    CHECK_MESSAGE(mentions(ran.err, cause), ran.err);
  }
}

TEST_CASE("game name: rules takes one of several words") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux rules bagh chal");
  CHECK(ran.status == 0);
  CHECK(ran.out == sandbox.run("jeux rules bagh-chal").out);
}

}  // namespace
}  // namespace jeux::testing

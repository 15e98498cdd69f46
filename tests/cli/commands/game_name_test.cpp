#include <doctest/doctest.h>

#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("game name: in the place of a command, it plays that game") {
  for (const std::string words :
       {"tablut", "TABLUT+linnaeus --ai none", "bagh-chal --lang fr --ai none"}) {
    CAPTURE(words);
    const Ran ran = Sandbox().run("jeux " + words, "moves\n");
    CHECK(ran.status == 0);
    CHECK(ran.out == Sandbox().run("jeux --game " + words, "moves\n").out);
  }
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

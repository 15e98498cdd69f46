#include <doctest/doctest.h>

#include "tests/support/dialogue.hpp"

namespace jeux::testing {

TEST_CASE("saving: a script that has been asked for its move finds the last one in the file") {
  const Sandbox sandbox;
  Dialogue script(sandbox, "jeux --game othello --ai none --save game.pgn");
  for (const char* move : {"f5", "d6", "c3"}) {
    script.expect(" to play");
    script.say(move);
  }
  script.expect(" to play");
  CHECK(mentions(sandbox.read("game.pgn"), "2. c3"));
}

}  // namespace jeux::testing

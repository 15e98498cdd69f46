#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {

TEST_CASE("replay: --json prints a line a game, with its score") {
  const Ran ran =
      Sandbox().run("jeux replay --game othello --json -", "[Black \"Zoé\"]\ne6f4e3f6g5d6e7f5c5");
  CHECK(ran.status == 0);
  CHECK(ran.out.starts_with(R"({"format":1,"index":0,"game":"othello","variants":[],)"
                            R"("players":["Zo\u00e9","white"],"result":"p1win",)"));
  CHECK(mentions(ran.out, R"("score":[64,0],"actions":["e6","f4",)"));
}

TEST_CASE("replay: an illegal move or a missing file exits 1, and the rest is still read") {
  const Sandbox sandbox;
  sandbox.write("games.txt", "f5d6c3\nf5f6e6a1\nf5f4e3\n");
  const Ran ran = sandbox.run("jeux replay --game othello absent . games.txt");
  CHECK(ran.status == 1);
  CHECK(ran.out == "1. othello, 3 actions, unfinished\n3. othello, 3 actions, unfinished\n");
  CHECK(mentions(ran.err, "games.txt:2: game 2, move 4 'a1': "));
  CHECK(mentions(ran.err, "cannot read absent: No such file"));
  CHECK(mentions(ran.err, "cannot read .: Is a directory"));
  CHECK(sandbox.run("jeux replay").status == 2);
}

TEST_CASE("replay: a file cannot steer the terminal") {
  const Ran ran = Sandbox().run("jeux replay --game tablut -",
                                "[White \"\x1b[2J\"]\ne3-h3\n[Black x]\n\x1b[2J");
  CHECK(mentions(ran.out, "?[2J"));
  CHECK(!mentions(ran.out + ran.err, "\x1b"));
}

}  // namespace jeux::testing

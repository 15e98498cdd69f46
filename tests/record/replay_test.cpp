#include "base/files.hpp"
#include "tests/record/reading.hpp"
#include "tests/support/paths.hpp"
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

TEST_CASE("replay: --out writes the sound games as records, and never over what it reads") {
  const Sandbox sandbox;
  const std::string games = "f5d6c3\nf5f6e6a1\nf5f4e3\n";
  sandbox.write("games.txt", games);
  CHECK(sandbox.run("jeux replay --game othello games.txt --out all.pgn").status == 1);
  CHECK(digest(sandbox.read("all.pgn")) == "f5 d6 c3 | f5 f4 e3");
  CHECK(sandbox.run("jeux replay all.pgn --out -").out == sandbox.read("all.pgn"));
  CHECK(sandbox.run("jeux replay --game othello games.txt --out ./games.txt").status == 2);
  CHECK(sandbox.run("jeux replay absent --out games.txt").status == 1);
  CHECK(sandbox.read("games.txt") == games);
  CHECK(mentions(sandbox.run("jeux replay all.pgn --out /dev/full").err, "cannot write /dev/full"));
}

TEST_CASE("replay: every form's sample is read without a word, and written as the same games") {
  const Sandbox sandbox;
  const auto samples = paths_in(std::filesystem::path(source_path()) / "tests/samples/forms");
  CHECK(samples.size() > 10);
  for (const std::filesystem::path& sample : samples) {
    CAPTURE(sample);
    const std::string game = split(sample.filename().string(), "-").front();
    const Ran ran = sandbox.run("jeux replay --json --out own.pgn --game " + game + " " +
                                shell_quoted(sample.string()));
    CHECK(ran.err == "");
    CHECK(sandbox.run("jeux replay --json own.pgn").out == ran.out);
  }
}

TEST_CASE("replay: warnings also reach those who load a game, or give moves or openings") {
  const Sandbox sandbox;
  sandbox.write("a.txt", "f5 ; d6\n");
  for (const char* command :
       {"jeux --game othello --load a.txt --ai none",
        "jeux perft --game othello --depth 1 --moves 'f5 ; d6'",
        "jeux match --game othello --games 2 --player random --player random --openings a.txt"}) {
    CAPTURE(command);
    const Ran ran = sandbox.run(command);
    CHECK(ran.status == 0);
    CHECK(mentions(ran.out + ran.err, "is read as a remark"));
  }
}

TEST_CASE("replay: a file cannot steer the terminal") {
  const Ran ran = Sandbox().run("jeux replay --game tablut -",
                                "[White \"\x1b[2J\"]\ne3-h3\n[Black x]\n\x1b[2J");
  CHECK(mentions(ran.out, "?[2J"));
  CHECK(!mentions(ran.out + ran.err, "\x1b"));
}

}  // namespace jeux::testing

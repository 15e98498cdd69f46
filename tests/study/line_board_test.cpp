// The study board, the list of games and their neighbours, as a script meets them.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ostream>

#include "base/files.hpp"
#include "base/spelling.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

constexpr const char* mill_let_in = "[Game \"moulin\"]\n\n1. d6 a1 2. b4 d1 3. e5 g1 xd6 *\n";

std::string studied(const Sandbox& sandbox, std::string_view options, std::string_view input) {
  const Ran ran = sandbox.run(fmt::format("jeux study --no-board --hash 1 {}", options), input);
  REQUIRE_MESSAGE(ran.status == 0, ran.err);
  return ran.out;
}

/// On one line.
std::string only_study(const Sandbox& sandbox) {
  const auto paths = paths_in(sandbox.path() / "state/jeux/studies");
  REQUIRE(paths.size() == 1);
  return join(split(read_binary_file(paths[0].string(), 1U << 20U)), " ");
}

}  // namespace

TEST_CASE("study: variations are added, promoted, deleted and brought back") {
  const Sandbox sandbox;
  studied(sandbox, "--game awale --moves 'A a'",
          "back\nb\ncomment sharper {I think}\nmark !?\nback\nc\ndelete\nundo\nback\nb\npromote\n");
  CHECK(mentions(only_study(sandbox), "1. A b!? {sharper (I think)} (1... a) (1... c) *"));
}

TEST_CASE(
    "study: it is saved apart, never over a file that was only read, and goes on in its save") {
  const Sandbox sandbox;
  sandbox.write("game.pgn", mill_let_in);
  studied(sandbox, "game.pgn", "next\n");
  CHECK(paths_in(sandbox.path() / "state/jeux/studies").empty());
  const std::string out = studied(sandbox, "game.pgn", "d2\nsave game.pgn\nsave mine.pgn\nd6\n");
  CHECK(mentions(out, "game.pgn holds something else"));
  CHECK(sandbox.read("game.pgn") == mill_let_in);
  CHECK(mentions(sandbox.read("mine.pgn"), "(1. d2 d6)"));
  studied(sandbox, "state/jeux/studies/*", "comment begun again\n");
  CHECK(mentions(only_study(sandbox), "{begun again}"));
  sandbox.run("jeux games --plain", "delete " + split(sandbox.run("jeux games").out).front());
  CHECK(paths_in(sandbox.path() / "state/jeux/studies").empty());
}

TEST_CASE("study: the first format of a study opens whole") {
  const Sandbox sandbox;
  const std::string out =
      studied(sandbox, shell_quoted(std::string(source_path()) + "/tests/samples/study-v1.pgn"),
              "end\ntree\n");
  CHECK(mentions(out, "3. g1! {The only move.} (3. e5? g1 xd6)"));
}

TEST_CASE("study: a game that was lost on time says so, as it does in play") {
  const Sandbox sandbox;
  sandbox.write("game.pgn",
                "[Game \"awale\"]\n[Result \"p2win\"]\n[Termination \"time\"]\n\n1. A a p2win\n");
  CHECK(mentions(studied(sandbox, "game.pgn", "end\n"),
                 "Victory for North: the other side ran out of time."));
}

TEST_CASE("study: values keep to one seat's side, and are exact where a table knows them") {
  const Sandbox sandbox;
  const std::string out = studied(sandbox, "--game awale", "A\nside north\nlines 1\n");
  CHECK(mentions(out, "North to play.\nFor South, depth"));
  CHECK(mentions(out, "The values are for North.\nFor North, depth"));
  const std::string token =
      split(sandbox.run("echo 'query moves' | jeux engine --game mu-torere").out)[1];
  CHECK(
      mentions(sandbox.run("jeux analyze --json --game mu-torere -", token).out, "\"exact\":true"));
}

TEST_CASE("study: a throw is chosen or left to chance, and a line is walked") {
  const Sandbox sandbox;
  const std::string out = studied(sandbox, "--game senet", "3\nwalk\nback 2\nthrow\n");
  CHECK(mentions(out, "odds 37.5%"));
  CHECK(mentions(out, "White: throws 3."));
  CHECK(mentions(only_study(sandbox), "1. @3 "));
}

TEST_CASE("study: a position or a record is pasted, and a bad paste changes nothing") {
  const Sandbox sandbox;
  const std::string out =
      studied(sandbox, "--game awale --moves A",
              "paste 4,4,4,4,4,4 4,4,4,4,4,3 0,0 1\npaste\n1. A a 2. A\n.\ncopy\n"
              "paste 0,0,0,0,1,2 1,0,0,0,0,3 20,21 2\nposition\n" +
                  std::string(mill_let_in) + "end\n");
  CHECK(mentions(out, "must hold 48 seeds"));
  CHECK(mentions(out, "move 3 'A'"));
  CHECK(mentions(out, "\n1. A\n*\n"));
  CHECK(mentions(out, "\n0,0,0,0,1,2 1,0,0,0,0,3 20,21 2\n"));
  CHECK(mentions(out, "Black: takes d6."));
}

TEST_CASE(
    "study: an impossible position is not taken, and the computer plays on from a possible one") {
  const Sandbox sandbox;
  const std::string out =
      studied(sandbox, "--game tablut",
              "edit\nclear\nput black e5 h8\ndone\nremove e5\nput king c3\ndone\nplay black\n");
  CHECK(mentions(out, "'done' is refused: bad position: only the king may stop on the throne"));
  CHECK(mentions(out, "win in 1"));
  CHECK(mentions(out, "Victory for White: king escaped."));
}

TEST_CASE("study: a mistake is explained where it was made, and can be tried again") {
  const Sandbox sandbox;
  sandbox.write("game.pgn", mill_let_in);
  const std::string out = studied(sandbox, "game.pgn", "review\ngoto 4\nretry white\ne3\ng1\n");
  CHECK(mentions(out, "White to play: place a piece.\ne5?"));
  CHECK(mentions(out, "This lets Black close a mill at g1 and take "));
  CHECK(mentions(out, "White: accuracy "));
  CHECK(mentions(out, "Not quite."));
  CHECK(mentions(out, "Well done!"));
}

TEST_CASE("study: in a review, 'why' speaks of the move that it is asked about") {
  const Sandbox sandbox;
  sandbox.write("game.pgn", mill_let_in);
  const std::string out =
      studied(sandbox, "game.pgn", "review\ngoto 4\nwhy g1\nwhy c5\nstart\nwhy\n");
  CHECK(mentions(out, "g1 is better than e5, which lets Black close a mill at g1"));
  CHECK(mentions(out, "'why c5' is refused: the review has not valued that move"));
  CHECK_FALSE(mentions(out, "'why' is refused"));
}

TEST_CASE("study: the explorer reads a large file in slices, and numbers a fault in the whole") {
  const Sandbox sandbox;
  const std::string comment = "{" + std::string(1000, 'x') + "}";
  std::string games;
  for (int game = 1; game <= 900; ++game) {
    games += fmt::format("[Game \"othello\"]\n[Result \"p1win\"]\n\n1. f5 {} {}\n\n",
                         game == 800 ? "a1" : "d6", comment);
  }
  sandbox.write("games", games);
  const std::string out = studied(sandbox, "--game othello --explore games", "");
  CHECK(mentions(out, "The explorer holds 899 games. 1 is damaged: games:3999: game 800,"));
  CHECK(mentions(out, "+899 =0 -0"));
}

TEST_CASE("study: the explorer reads a file, and says what it left out") {
  const Sandbox sandbox;
  sandbox.write(
      "games", fmt::format("{}\n[Game \"othello\"]\n\nf5 d6 1-0\n\n[Game \"othello\"]\n\ne6 a1 *\n",
                           mill_let_in));
  const std::string out =
      studied(sandbox, "--game othello --explore games", "d3\nexplore missing\n");
  CHECK(mentions(out, "The explorer holds 1 game. 1 has other rules. 1 is damaged"));
  CHECK(mentions(out, "c5            1 100% +1 =0 -0"));
  CHECK(mentions(out, "'explore missing' is refused"));
}

TEST_CASE("games: they are listed, searched, exported and reopened, with their names and help") {
  const Sandbox sandbox;
  sandbox.run("jeux --game awale --ai none --names 'Zoé, Ana'", "A\n");
  const Ran won =
      sandbox.run("jeux --game tablut --ai none --moves 'e3-b3 a4-a3 e4-b4 a3-a2 e5-e3 a2-a1'",
                  "names Ana\nnames Ana Max\nhint\ne3-i3\n");
  CHECK(mentions(won.out, "give 2 names"));
  CHECK(mentions(won.out, "Look at the king on e3.\nHint: e3-"));
  CHECK(mentions(won.out, "This game was won with help."));

  CHECK(split(sandbox.run("jeux games").out, "\n").size() == 2);
  const std::string found = sandbox.run("jeux games --search 'max helped' --json").out;
  CHECK(split(found, "\n").size() == 1);
  for (const char* part :
       {R"("players":["Ana","Max"])", R"("status":"finished")", R"("helped":true)"})
    CHECK_MESSAGE(mentions(found, part), found);

  CHECK(sandbox.run("jeux games --game oware --out mine.pgn").status == 0);
  CHECK(mentions(sandbox.run("jeux replay mine.pgn").out, "Zoé - Ana"));
  CHECK(sandbox.run("jeux games --out mine.pgn").status == 1);
  CHECK(mentions(sandbox.run("jeux games --plain", "search zoe\nopen\n").out,
                 "South: Zoé. North: Ana."));
  CHECK(mentions(sandbox.run("jeux games --plain --no-ascii", "\fsearch zoe\n\vopen\n").out,
                 "South: Zoé. North: Ana."));
}

TEST_CASE("games: a game of Toc that can be resumed is not shown whole") {
  const Sandbox sandbox;
  sandbox.run("jeux --game toc --level 1");
  CHECK(mentions(sandbox.run("jeux games --plain", "study\n").out, "would show the hidden cards"));
  std::string sixteen = R"("actions":[)";
  for (int card = 0; card < 16; ++card) sixteen += card == 0 ? R"("@?")" : R"(,"@?")";
  CHECK(mentions(sandbox.run("jeux games --json").out, sixteen));
}

TEST_CASE("games: an export of such a game replays, and says that it shows the hands") {
  const Sandbox sandbox;
  sandbox.run("jeux --game toc --level 1");
  CHECK(mentions(sandbox.run("jeux games --out toc.pgn").out, "shows every hand"));
  CHECK(sandbox.run("jeux replay toc.pgn").status == 0);
}

TEST_CASE("study: from a game and back to it, which is then helped") {
  const Sandbox sandbox;
  const Ran ran =
      sandbox.run("jeux --game awale --ai none --no-board", "A\nstudy\nb\nmenu\nc\nhistory\n");
  CHECK(mentions(ran.out, "1. South A\n2. North c\n"));
  CHECK(mentions(sandbox.run("jeux games").out, "unfinished, with help"));
}

TEST_CASE("study: a visitor studies, and can name no file") {
  const Sandbox sandbox;
  sandbox.write("game.pgn", mill_let_in);
  const auto visit = [&](std::string_view command, std::string_view input = "") {
    return sandbox.run(
        fmt::format("SSH_ORIGINAL_COMMAND='{}' jeux --kiosk --user zoe --max-level 3", command),
        input);
  };
  const Ran ran = visit("study moulin --moves d6",
                        "a1\nload game.pgn\nexplore game.pgn\nsave mine.pgn\nreview\n");
  for (const char* command : {"load game.pgn", "explore game.pgn", "save mine.pgn"})
    CHECK(mentions(ran.out, fmt::format("'{}' is refused: no file can be named here", command)));
  CHECK(mentions(ran.out, "accuracy"));
  CHECK(mentions(ran.out, "The study is saved.\n"));
  CHECK(mentions(visit("games", "export\n").out, "1. d6 a1"));
  for (const char* command :
       {"study game.pgn", "study moulin --explore game.pgn", "games --out x", "games --user bob"})
    CHECK_MESSAGE(visit(command).status == 2, std::string(command));
}

TEST_CASE("analyze: its JSON gives each choice, with the reason for a mistake") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux analyze --json --level 5 -", mill_let_in);
  CHECK(split(ran.out, "\n").size() == 1);
  for (const char* part : {R"({"index":4,"seat":1,"action":"e5","best":"g1","line":["g1",)",
                           R"("why":"This lets Black close a mill at g1)", R"("accuracy":)"}) {
    CHECK_MESSAGE(mentions(ran.out, part), ran.out);
  }
  CHECK(mentions(sandbox.run("jeux analyze --json --level 2 --game senet -", "@3 1-4").out,
                 "\"luck\":"));
}

TEST_CASE("protocol: MultiPV gives so many different lines, the best first") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run(
      "jeux engine --game moulin",
      "setoption name MultiPV value 3\nposition startpos moves d6 a1 b4 d1\ngo nodes 9000\n");
  const Words lines = split(ran.out, "\n");
  REQUIRE(lines.size() == 4);
  CHECK(mentions(lines[0], " multipv 1 pv g1"));
  CHECK(mentions(lines[2], " multipv 3 pv "));
  CHECK_FALSE(mentions(lines[1] + lines[2], " pv g1"));
  CHECK(lines[3] == "bestmove g1");
  CHECK(mentions(
      sandbox.run("jeux engine --game othello", "setoption name MultiPV value 2\ngo nodes 9000\n")
          .out,
      " multipv 2 margin "));
  CHECK(mentions(
      sandbox.run("jeux engine --game awale", "setoption name MultiPV value 9\ngo infinite\n").out,
      "bestmove"));
}

}  // namespace jeux::testing

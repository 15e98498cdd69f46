#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>

#include "tests/support/sandbox.hpp"

namespace jeux::testing {

TEST_CASE("line mode: a prompt with a colon is a sentence of its own") {
  const Sandbox sandbox;
  const std::string command =
      "jeux --game sadurangam --ai none --position 'c2,c3 c3,c4 2 0' --moves @2";
  CHECK(mentions(sandbox.run(command).out, "North to play. No move: pass."));
  CHECK(mentions(sandbox.run(command + " --lang fr").out, "Nord joue. Aucun coup"));
}

TEST_CASE("line mode: it says each move, and saves at the end of its input") {
  const Sandbox sandbox;
  const Ran ran =
      sandbox.run("jeux --game tablut --ai black --level 1", "e3–d4\r\nE3 B3\r\npieces\n");
  CHECK(ran.status == 0);
  CHECK(mentions(ran.out, "a piece moves along its row or its column"));
  CHECK(mentions(ran.out, "White: e3 to b3 (e3-b3)."));
  CHECK(mentions(ran.out, "White, king: e5."));
  CHECK_FALSE(mentions(ran.out, "\x1b"));
  const Ran resumed = sandbox.run("jeux --resume", "history");
  CHECK(mentions(resumed.out, "Black: level 1."));
  CHECK(mentions(resumed.out, "1. White e3-b3\n2. Black "));
}

TEST_CASE("line mode: computers play to the end, alike for one seed") {
  const Sandbox sandbox;
  const std::string command = "jeux --game puluc --ai all --level 1 --seed 5 | grep -v saved";
  const Ran ran = sandbox.run(command);
  CHECK(mentions(ran.out, "\nResult: p"));
  CHECK(ran.out == sandbox.run(command).out);
}

TEST_CASE("line mode: it is in French and ASCII under the C locale") {
  const Ran ran =
      Sandbox().run("LC_ALL=C jeux --lang fr --game tablut --side noir --level facile", "aide\n");
  CHECK(mentions(ran.out, "niveau 2"));
  CHECK(mentions(ran.out, "regles"));
  CHECK(std::ranges::all_of(ran.out, [](unsigned char byte) { return byte < 0x80; }));
}

TEST_CASE("line mode: without a game it lists them and asks") {
  const Ran ran = Sandbox().run("jeux", "tablu\ntablut\nquit\n");
  CHECK(ran.status == 0);
  CHECK(mentions(ran.out, "did you mean 'tablut'?"));
  CHECK(mentions(ran.out, "White to play."));
}

TEST_CASE("play: wrong usage exits 2 with its cause, and saves nothing") {
  const Sandbox sandbox;
  for (const auto& [options, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"--game tablut --ai blak", "did you mean 'black'?"},
           {"--game tablut --level 11", "from 1 to 10"},
           {"--game tablut --difficulty hrad", "did you mean 'hard'?"},
           {"--game tablut --ai black --side white", "exclude each other"},
           {"--game tablut --players 3", "may be: 2"},
           {"--game tablut --manual-dice", "sticks or dice"},
           {"--game tablut --moves e3-d4", "along its row"},
           {"--game tablut --user ../x", "cannot be a name"},
           {"--game tablut --threads 0", "--threads"},
           {"--variant linnaeus", "needs --game"}}) {
    const Ran ran = sandbox.run(fmt::format("jeux {}", options));
    CHECK_MESSAGE((ran.status == 2 && mentions(ran.err, cause)), options, ": ", ran.err);
  }
  CHECK_FALSE(std::filesystem::exists(sandbox.path() / "state"));
}

TEST_CASE("play: --save replaces its own game and nothing else") {
  const Sandbox sandbox;
  sandbox.write("essay.txt", "My holidays\n");
  CHECK(sandbox.run("jeux --game tablut --save essay.txt").status == 1);
  CHECK(sandbox.read("essay.txt") == "My holidays\n");
  CHECK(sandbox.run("jeux --game tablut --ai none --save game.pgn", "e3-b3").status == 0);
  CHECK(sandbox.run("jeux --game tablut --save game.pgn").status == 1);
  CHECK(sandbox.run("jeux --load game.pgn --save game.pgn", "a4-a3").status == 0);
  CHECK(mentions(sandbox.run("jeux replay --json game.pgn").out, R"(["e3-b3","a4-a3"])"));
}

TEST_CASE("play: --load takes a bare list, and refuses a newer format by name") {
  const Sandbox sandbox;
  sandbox.write("list", "f5d6c3");
  CHECK(mentions(sandbox.run("jeux --game othello --load list").out, "White: you."));
  CHECK(sandbox.read("list") == "f5d6c3");
  sandbox.write("new.pgn", "[Game \"tablut\"]\n[Format \"7\"]\n");
  const Ran ran = sandbox.run("jeux --load new.pgn");
  CHECK(ran.status == 1);
  CHECK(mentions(ran.err, "7"));
}

TEST_CASE("play: each user resumes their own game") {
  const Sandbox sandbox;
  sandbox.run("jeux --game tablut --user Zoé");
  sandbox.run("jeux --game othello --user Max");
  CHECK(sandbox.run("jeux --resume --user zoe").out.starts_with("Tablut. White: Zoé."));
  CHECK(mentions(sandbox.run("jeux --resume").err, "no unfinished game"));
  CHECK(sandbox.run("jeux --resume --game tablut --user Max").status == 1);
}

TEST_CASE("play: settings apply, options override them, and a fault names its file and line") {
  const Sandbox sandbox;
  sandbox.write("config/jeux/config.toml",
                "\xef\xbb\xbf# mine\r\nlevel =\u00a0\"easy\" # gently\r\nboard = false\r\n");
  const Ran quiet = sandbox.run("jeux --game tablut");
  CHECK(mentions(quiet.out, "level 2"));
  CHECK_FALSE(mentions(quiet.out, "┼"));
  const Ran overridden = sandbox.run("jeux --game tablut --level 3 --board");
  CHECK(mentions(overridden.out, "level 3"));
  CHECK(mentions(overridden.out, "┼"));
  for (const char* wrong : {"levle = 3", "level = 12", "mouse = maybe", "level"}) {
    sandbox.write("config/jeux/config.toml", fmt::format("hash = 4\n{}\n", wrong));
    const Ran ran = sandbox.run("jeux --game tablut");
    CHECK_MESSAGE((ran.status == 2 && mentions(ran.err, "config.toml, line 2")), ran.err);
  }
}

TEST_CASE("analyze: it marks a move that lets the king out, and gives a better one") {
  const Sandbox sandbox;
  sandbox.write("game", "e3-b3 a4-a3 e4-b4 a3-a2 e5-e3 a2-a1 e3-i3");
  const Ran ran = sandbox.run("jeux analyze --game tablut --level 4 game");
  CHECK(ran.status == 0);
  CHECK_MESSAGE(mentions(ran.out, "; better was "), ran.out);
  CHECK(mentions(ran.out, "Victory for White"));
  CHECK(sandbox.run("jeux analyze missing").status == 1);
  CHECK(sandbox.run("jeux analyze").status == 2);
}

TEST_CASE("analyze: it judges choices, and never throws") {
  const Sandbox sandbox;
  sandbox.write("game", "@66666 pass @12346 k1234 @6");
  const Ran ran = sandbox.run("jeux analyze --game linotte --level 2 game");
  CHECK_MESSAGE(mentions(ran.out, "k1234"), ran.out);
  CHECK_FALSE(mentions(ran.out, "@"));
}

}  // namespace jeux::testing

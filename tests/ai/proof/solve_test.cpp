#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ostream>

#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("solve: prints the value and a best action") {
  const Sandbox sandbox;
  const auto solved = [&](const std::string& options) {
    const Ran ran = sandbox.run("jeux solve " + options);
    CHECK(ran.status == 0);
    return ran.out;
  };
  CHECK(solved("--game morpion --variant three-pieces") == "value win\nbest b2\n");
  CHECK(solved("--game morpion --moves a1") == "value draw\nbest b2\n");
  CHECK(solved("--game morpion --moves 'b2 a2 a1'") == "value loss\nbest c3\n");
  CHECK(solved("--game sadurangam --position 'c2,c3 c3,c4 1 0'") == "chance 0.5714\n");
  CHECK(solved("--game sadurangam --position 'c2,c3 c3,c4 2 0' --moves @2") ==
        "chance 0.4286\nbest pass\n");
  CHECK(solved("--game mu-torere --verify") ==
        "positions 630\nwins 120\nlosses 64\nlongest 5\nfaults 0\n");
}

TEST_CASE("solve: searches where there is no table, and says what is too large") {
  const Sandbox sandbox;
  const Ran short_win =
      sandbox.run("jeux solve --game alquerque --position 'WB.../...../...../...../..... 1 -'");
  CHECK(short_win.out == "value win\nbest a1-c1\n");
  for (const auto& [options, cause] :
       {std::pair{"moulin --time 1",
                  "limit of 1 s (--time): the table of moulin stops at 9 pieces"},
        std::pair{"senet", "too large to solve: the table of senet stops at 5 pieces"},
        std::pair{"sadurangam+4-players", "sadurangam+4-players has no table"},
        std::pair{"tablut --verify", "tablut has no table"},
        std::pair{"morpion --moves 'a1 b1 a2 b2 a3'", "the game is over"}}) {
    const Ran ran = sandbox.run(fmt::format("jeux solve --game {}", options));
    INFO(ran.err);
    CHECK(ran.status == 1);
    CHECK(ran.out.empty());
    CHECK(mentions(ran.err, cause));
  }
  CHECK_FALSE(std::filesystem::exists(sandbox.path() / "cache"));
  CHECK(sandbox.run("jeux solve --game morpion --verify --moves a1").status == 2);
}

TEST_CASE("solve: writes a proof, which --verify checks, and refuses once it is changed") {
  const Sandbox sandbox;
  for (const auto& [options, value] :
       {std::pair{"--game morpion --moves a1 --afresh", "value draw\n"},
        std::pair{"--game morpion --moves 'b2 a2 a1'", "value loss\n"},
        std::pair{"--game neuf-routes --moves 'g5 g7'", "value win\n"}}) {
    CHECK(sandbox.run(fmt::format("jeux solve {} --proof p --time 600", options))
              .out.starts_with(value));
    CHECK(sandbox.run("jeux solve --verify --proof p").out == value);
    CHECK_FALSE(std::filesystem::exists(sandbox.path() / "p.checkpoint"));
  }
  CHECK(sandbox.run("jeux solve --verify --proof p --game nine-ways --moves 'g5 g7'").status == 0);
  std::string changed = sandbox.read("p");
  changed[changed.size() - 20] ^= 1;
  sandbox.write("changed", changed);
  sandbox.write("notes", "my notes");
  for (const auto& [options, cause] :
       {std::pair{"--verify --proof changed",
                  "changed is not a valid proof: its checksum is wrong"},
        std::pair{"--verify --proof notes", "it does not begin with 'jeux proof'"},
        std::pair{"--verify --proof p --game fettas", "the start of neuf-routes, after g5 g7"},
        std::pair{"--verify --proof p --moves g5", "p is about something else"},
        std::pair{"--game morpion --proof notes", "it is left as it is"}}) {
    const Ran ran = sandbox.run(fmt::format("jeux solve {}", options));
    INFO(ran.err);
    CHECK(ran.status == 1);
    CHECK(ran.out.empty());
    CHECK(mentions(ran.err, cause));
  }
  CHECK(sandbox.read("notes") == "my notes");
  CHECK(sandbox.run("jeux solve --game puluc --proof q").status == 2);
}

TEST_CASE("solve: --condense makes the proof of a win smaller, and leaves any other file alone") {
  const Sandbox sandbox;
  sandbox.run("jeux solve --game neuf-routes --moves 'g5 g7' --proof win");
  const std::size_t size = sandbox.read("win").size();
  const Ran ran = sandbox.run("jeux solve --condense --proof win");
  CHECK(ran.out == "value win\n");
  CHECK(mentions(ran.err, fmt::format("{} bytes", sandbox.read("win").size())));
  CHECK(sandbox.read("win").size() < size);
  CHECK(sandbox.run("jeux solve --verify --proof win --moves 'g5 g7'").out == "value win\n");

  sandbox.run("jeux solve --game morpion --moves a1 --afresh --proof draw");
  const std::string draw = sandbox.read("draw");
  CHECK(mentions(sandbox.run("jeux solve --condense --proof draw").err, "draw holds none"));
  CHECK(sandbox.read("draw") == draw);
  CHECK(sandbox.run("jeux solve --condense --game fettas").status == 2);
}

TEST_CASE("solve: a search that is cut short keeps its work beside the proof") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux solve --game tablut --proof p --time 1");
  CHECK(ran.status == 1);
  CHECK(mentions(ran.err, "the work is kept in p.checkpoint"));
  CHECK_FALSE(std::filesystem::exists(sandbox.path() / "p"));
  CHECK(mentions(sandbox.run("jeux solve --game seega --proof p").err,
                 "cannot resume from p.checkpoint: it was made for another position"));
}

TEST_CASE("solve: a damaged table is named and built again") {
  const Sandbox sandbox;
  const std::string command = "jeux solve --game morpion";
  const std::string file = "cache/jeux/luk-tsut-qi.table";
  const std::string answer = sandbox.run(command).out;
  sandbox.run(command + " --variant no-centre-first");
  const std::string sound = sandbox.read(file);
  std::string flipped = sound;
  flipped[sound.size() / 2] ^= 1;
  for (const std::string& damaged :
       {flipped, sound.substr(0, 999), sound + "\n", std::string(), std::string(sound.size(), '\0'),
        sandbox.read("cache/jeux/luk-tsut-qi+no-centre-first.table")}) {
    sandbox.write(file, damaged);
    sandbox.write("cache/jeux/.jeux-123", "left by a builder that was killed");
    const Ran ran = sandbox.run(command);
    CHECK(ran.out == answer);
    CHECK(mentions(ran.err, "luk-tsut-qi.table is damaged"));
    CHECK(sandbox.read(file) == sound);
    CHECK_FALSE(std::filesystem::exists(sandbox.path() / "cache/jeux/.jeux-123"));
  }
  CHECK(sandbox.run(command).err.empty());
}

TEST_CASE("solve: the smaller table of an earlier release is replaced, and not called damaged") {
  const Sandbox sandbox;
  sandbox.run("mkdir -p cache/jeux");
  sandbox.write("cache/jeux/mu-torere.table",
                fmt::format("{:<255}\n{:18}", "jeux table 1\nmu-torere\n10", ""));
  const Ran ran = sandbox.run("jeux solve --game mu-torere");
  CHECK(ran.out.starts_with("value draw\n"));
  CHECK_FALSE(mentions(ran.err, "damaged"));
  CHECK(sandbox.read("cache/jeux/mu-torere.table").size() > 630);
}

TEST_CASE("solve: does without a cache that cannot be written") {
  const Sandbox sandbox;
  sandbox.write("cache", "a file, and not a folder");
  for (const char* setting : {"true", "unset XDG_CACHE_HOME; HOME=$PWD/cache"}) {
    const Ran ran = sandbox.run(fmt::format("{}; jeux solve --game morpion --moves a1", setting));
    CHECK(ran.out == "value draw\nbest b2\n");
    CHECK(mentions(ran.err, "is kept for this run only"));
  }
}

TEST_CASE("solve: a process waits for the one that is building the table") {
  const Sandbox sandbox;
  // The shell holds the lock until the other has said that it waits.
  const Ran ran = sandbox.run(
      "mkdir -p cache/jeux && exec 9>cache/jeux/mu-torere.table.lock && flock 9 && : >said\n"
      "jeux solve --game mu-torere 2>said 9>&- &\n"
      "while ! grep -q . said; do sleep 0.1; done; ls cache/jeux; flock -u 9; wait");
  CHECK(mentions(sandbox.read("said"), "waiting for another process"));
  CHECK(ran.out.starts_with("mu-torere.table.lock\nvalue draw\n"));
}

TEST_CASE("solve: play goes on while a table is built, and quitting does not wait for it") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux engine --game felli --level 10", "go nodes 100\nquit\n");
  CHECK(ran.status == 0);
  CHECK(mentions(ran.out, "the table of felli is not ready; play goes on without it"));
  CHECK(mentions(ran.out, "bestmove "));
  CHECK(sandbox.run("ls cache/jeux").out == "felli.table.lock\n");
}

TEST_CASE("solve: a match builds the table first, and its player never lets a win go") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run(
      "jeux match --game morpion+three-pieces --player ai:level=1,tables=on,name=exact "
      "--player ai:level=5 --games 20 --jobs 2 --openings none --seed 1 --out games >/dev/null && "
      "grep '\"players\":\\[\"exact\"' games | grep -c p1win");
  CHECK(ran.out == "10\n");
}

}  // namespace
}  // namespace jeux::testing

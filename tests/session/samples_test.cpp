// What people have stored with a release. Every later one must pass these tests unchanged.

#include <doctest/doctest.h>

#include "src/storage/results.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

void lay_sample(const Sandbox& sandbox, const std::string& sample, std::string_view place) {
  sandbox.write(place, sandbox.read(std::string(source_path()) + "/tests/samples/" + sample));
}

TEST_CASE("samples: a save of format 1 resumes with its history, seats, level and dice") {
  const Sandbox sandbox;
  lay_sample(sandbox, "save-v1.pgn", "state/jeux/users/Zoé/unfinished/senet.20261225-1.pgn");
  const Ran ran = sandbox.run("jeux --resume --user Zoé --no-board", "history\nai none\n5-8\n");
  CHECK(ran.err.empty());
  CHECK(ran.out.starts_with("Senet. White: Zoé. Black: level 3."));
  CHECK(mentions(ran.out, "@1 13-14 @3"));
  CHECK(mentions(ran.out, "Black: throws 3."));
}

TEST_CASE("samples: a save keeps its clocks, real dice, auto level and undone moves") {
  const Sandbox sandbox;
  lay_sample(sandbox, "save-clock-v1.pgn", "state/jeux/unfinished/senet.20261231-1.pgn");
  const Ran ran = sandbox.run("jeux --resume --no-board", "history\n");
  CHECK(ran.err.empty());
  CHECK(ran.out.starts_with("Senet. White: you. Black: auto level 0.5."));
  CHECK(mentions(ran.out, "Black 5:02.\nWhite to throw."));
  CHECK(mentions(ran.out, "1. White @3 13-16\n2. Black @2 14-16\n"));
  CHECK(mentions(sandbox.run("cat state/jeux/unfinished/*").out,
                 "14-16 {[%clk 0:05:02.999]} (1... 14-16 @1)"));
}

TEST_CASE("samples: every setting of the first release is still taken") {
  const Sandbox sandbox;
  lay_sample(sandbox, "config-v1.toml", "config/jeux/config.toml");
  const Ran ran = sandbox.run("jeux --game tablut");
  CHECK(ran.err.empty());
  CHECK(mentions(ran.out, "Zoe"));
  CHECK(mentions(ran.out, "niveau 7"));
  CHECK_FALSE(mentions(ran.out, "+---"));
}

TEST_CASE("samples: a person's results of the first release still count") {
  const Sandbox sandbox;
  lay_sample(sandbox, "scores-v1.txt", "results.txt");
  const storage::Results results =
      storage::read_results(storage::Storage::confined(sandbox.path(), ""));
  CHECK(storage::describe_results(results, "tablut").at(0) == "level 2: 1 win, 1 loss");
  CHECK(storage::describe_results(results, "othello").at(0) == "level 4: 1 draw");
}

TEST_CASE("samples: those who were muted stay so") {
  const Sandbox sandbox;
  lay_sample(sandbox, "muted-v1.txt", "state/jeux/muted.txt");
  CHECK(mentions(sandbox.run("jeux lobby", "mute\n").out, "Muted: Zoé."));
}

TEST_CASE("samples: a club keeps its bars, and rates a game that was waiting") {
  const Sandbox sandbox;
  lay_sample(sandbox, "barred-v1.txt", "state/jeux/kiosk/barred.txt");
  lay_sample(sandbox, "waiting-v1.pgn", "state/jeux/kiosk/waiting/1.pgn");
  const Ran ran = sandbox.run("jeux club");
  CHECK(mentions(ran.out, "Barred: guest Max, 7k2m-q9xd-04hv-tz6c."));
  CHECK(mentions(ran.out, "2 players, led by Ana (1662?)"));
  CHECK(mentions(ran.out, "Ana beat Zoé (resignation)"));
  CHECK(mentions(sandbox.run("jeux club --record c6703d34").out, "1. a1 b2"));
}

}  // namespace
}  // namespace jeux::testing

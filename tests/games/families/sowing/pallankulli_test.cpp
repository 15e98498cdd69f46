#include "tests/games/families/sowing/pits.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("pallankulli: perft") {
  CHECK(Trial("pallankulli").perft(5) == Counts{7, 39, 151, 555, 1725});
  CHECK(Trial("pallankulli+run-on").perft(5) == Counts{7, 39, 150, 474, 1359});
}

TEST_CASE("pallankulli: the first sowing runs for ten laps") {
  Trial trial("pallankulli");
  CHECK(rows_of(trial.play("A")) == "1,0,0,0,1,12,1 1,2,12,0,12,12,3");
  CHECK(trial.count("S") == 27);
  CHECK(trial.position().report(every_seat).words.starts_with("sows A in 10 laps"));
}

TEST_CASE("pallankulli: an endless sowing stops after 1000 laps") {
  Trial trial("pallankulli", "2,1,0,2,1,0,2 1,0,2,1,0,2,1 35,34 1 1 7,7 0");
  CHECK(rows_of(trial.play("A")) == "1,0,2,1,2,1,0 2,1,0,2,1,0,2");
  CHECK(trial.count("S") == 35);
}

TEST_CASE("pallankulli: a four is stored in passing") {
  Trial trial("pallankulli", "2,3,0,0,0,0,0 1,0,0,0,0,0,0 39,39 1 1 7,7 0");
  CHECK(rows_of(trial.play("A")) == "0,0,1,0,0,0,0 1,0,0,0,0,0,0");
  CHECK(trial.count("S") == 43);
}

TEST_CASE("pallankulli: an empty pit after a capture ends the turn, but not under run-on") {
  const char* position = "1,0,0,5,0,1,0 0,0,1,0,0,0,0 38,38 1 1 7,7 0";
  CHECK(rows_of(Trial("pallankulli", position).play("A")) == "0,1,0,0,0,1,0 0,0,1,0,0,0,0");
  CHECK(rows_of(Trial("pallankulli+run-on", position).play("A")) == "0,1,0,0,0,0,1 0,0,1,0,0,0,0");
}

TEST_CASE("pallankulli: a new round closes the pits that cannot be filled") {
  Trial trial("pallankulli", "1,0,0,0,0,0,0 0,0,0,0,0,0,0 31,52 1 1 7,7 0");
  CHECK(trial.play("A").position().text() == "6,6,6,6,6,0,0 6,6,6,6,6,6,6 2,10 2 2 5,7 0");
  CHECK(trial.notices() ==
        "Round 1 is over: North has no seeds to sow. With its own row, South has "
        "32 and North 52. Closed for want of seeds: F, G. North starts round 2.");
}

TEST_CASE("pallankulli: sowing passes by closed pits") {
  Trial trial("pallankulli", "0,1,0,0,0,0,0 0,0,0,0,0,0,0 12,71 1 3 2,7 0");
  CHECK(trial.refusal("C") == "C is closed for this round");
  CHECK(trial.play("B").count("a") == 1);
}

TEST_CASE("pallankulli: twenty idle turns end a round, and its last player may start the next") {
  Trial trial("pallankulli", "1,0,0,0,0,0,0 1,0,0,0,0,0,0 41,41 1 2 7,7 19");
  CHECK(trial.play("A").notices().starts_with("Round 2 is over: 20 turns have stored nothing."));
  CHECK(trial.turn() == 1);
}

TEST_CASE("pallankulli: the game ends below six seeds, or after ten rounds") {
  Trial ruined("pallankulli", "1,0,0,0,0,0,0 0,0,0,0,0,0,0 4,79 1 1 7,7 0");
  CHECK(ruined.play("A").reason() == "too few seeds");
  CHECK(ruined.result() == "p2win");
  CHECK(Trial("pallankulli", "1,0,0,0,0,0,0 0,0,0,0,0,0,0 41,42 1 10 7,7 0").play("A").result() ==
        "draw");
}

}  // namespace
}  // namespace jeux::testing

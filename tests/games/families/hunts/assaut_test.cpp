#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

/// Soldiers far from the action, so that the officers have not won yet.
const std::string reserve = "c1,d1,e1,c2,d2,e2,a3,g3";

TEST_CASE("assaut: both officers are put in the fortress, then the soldiers move") {
  Trial trial("assaut");
  CHECK(trial.moves() == "c5 c6 c7 d5 d6 d7 e5 e6 e7");
  CHECK(trial.play("c5").turn() == 1);
  CHECK(trial.play("e6").turn() == 2);
}

TEST_CASE("assaut: a soldier heads for the fortress, and never leaves it") {
  const Trial trial = Trial::with_pieces("assaut", "O:c7,e7 S:b4,d4,e5," + reserve, "2 0 -");
  CHECK(trial.refusal("b4") == "say where the piece on b4 goes: b4-c4, b4-b5, b4-c5");
  for (const char* move : {"b4-a5", "b4-a4", "b4-b3", "d4-c4"}) {
    CHECK(trial.refusal(move).starts_with("a soldier must head for the fortress"));
  }
  CHECK(trial.allows("e5-d5"));
  CHECK(trial.refusal("e5-f5") == "a soldier may not leave the fortress");
}

TEST_CASE("assaut: an officer must jump, to the end of the chain") {
  Trial trial = Trial::with_pieces("assaut", "O:d5,e7 S:d4,e3,a5," + reserve, "1 0 -");
  CHECK(trial.refusal("e7-d7") == "capture is compulsory: play d5-d3");
  CHECK(trial.play("d5-d3").moves() == "d3-f3");
}

TEST_CASE("assaut: the sixteenth capture wins in the middle of a chain") {
  CHECK(Trial::with_pieces("assaut", "O:d5,e7 S:d4,e3,c1,d1,e1,c2,d2,e2,a3", "1 0 -")
            .play("d5-d3")
            .result() == "p1win");
}

TEST_CASE("assaut: the soldiers win by filling the fortress") {
  CHECK(Trial::with_pieces("assaut", "O:c1,e1 S:c7,d7,e7,c6,d6,e6,c5,e5,d4", "2 0 -")
            .play("d4-d5")
            .reason() == "fortress filled");
}

TEST_CASE("assaut: who may be huffed") {
  const auto start = [] {
    return Trial::with_pieces("assaut+huff", "O:d5,b5 S:d4,e3,b4," + reserve, "1 0 - -");
  };
  CHECK(start().play("d5-d6").notices().ends_with("huffed: b5, d6."));
  CHECK(start().play("d5-d3 stop").notices().ends_with("huffed: d3."));
  CHECK(start().play("d5-d3 d3-f3").notices().empty());
  Trial huffed = start();
  CHECK(huffed.play("d5-d6 xd6").turn() == 2);
  CHECK_FALSE(huffed.allows("xb5"));
}

TEST_CASE("assaut: huffing the last officer wins") {
  CHECK(Trial::with_pieces("assaut+huff", "O:d5 S:d4," + reserve, "1 0 - -")
            .play("d5-d6 xd6")
            .reason() == "officers huffed");
}

TEST_CASE("assaut: a huff may be the soldiers' whole turn") {
  Trial trial =
      Trial::with_pieces("assaut+huff", "O:d7,c4 S:c7,e7,c6,d6,e6,c5,d5,e5,d4", "1 0 - -");
  CHECK(trial.play("c4-c3").moves() == "xc3");
  CHECK(trial.play("xc3").result() == "p2win");
  CHECK(trial.reason() == "blocked");
}

TEST_CASE("assaut: twenty soldiers leave the fortress's flanks empty, and twelve captures win") {
  const Trial start("assaut+twenty-soldiers");
  for (const char* flank : {"a5", "b5", "f5", "g5"}) {
    CHECK(start.count(flank) == 0);
    CHECK_FALSE(start.allows(flank));
  }
  CHECK(start.perft(4) == Counts{9, 72, 680, 3270});
  Trial trial =
      Trial::with_pieces("assaut+twenty-soldiers", "O:d5,d7 S:d4,c1,d1,e1,c2,e2,a3,a4,g3", "1 0 -");
  CHECK(trial.play("d5-d3").result() == "p1win");
  CHECK(trial.position().scene(0).tallies.front().count == 12);
}

}  // namespace
}  // namespace jeux::testing

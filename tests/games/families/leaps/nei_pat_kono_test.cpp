#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("nei-pat-kono: the four openings") {
  CHECK(Trial("nei-pat-kono").moves() == "a1-a3 b1-b3 c1-c3 d1-d3");
}

TEST_CASE("nei-pat-kono: the only jump is over a friend onto an enemy, and it is free") {
  Trial trial = Trial::with_pieces("nei-pat-kono", "W:a1,a2 B:a3,b1", "1");
  CHECK(trial.moves() == "a1-a3 a2-b2");
  CHECK(trial.refusal("a1-c1") == "a piece that does not capture goes only to the next point");
  CHECK(trial.refusal("a1-b1") ==
        "to capture, jump over one of your own pieces onto the enemy just behind it");
  CHECK(trial.play("a1-a3").points_of(Colour::White) == "a2 a3");
  CHECK(trial.points_of(Colour::Black) == "b1");
}

TEST_CASE("nei-pat-kono: a lone piece plays on, except under standard") {
  const char* pieces = "W:a1,a2 B:a3,d4";
  CHECK(Trial::with_pieces("nei-pat-kono", pieces, "1").play("a1-a3").result() == "none");
  CHECK(Trial::with_pieces("nei-pat-kono+standard", pieces, "1").play("a1-a3").result() == "p1win");
  CHECK(Trial::with_pieces("nei-pat-kono", "W:a2,b1 B:a1", "2").reason() == "blocked");
}

}  // namespace
}  // namespace jeux::testing

#include "base/error.hpp"
#include "games/families/seega/rules.hpp"
#include "tests/support/rules_properties.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("flanking: the fast path keeps its promises") {
  check_rules_properties<seega::Rules>();
}

Trial seega_with(const char* pieces, const char* fields = "1 0 -") {
  return Trial::with_pieces("seega", pieces, fields);
}

TEST_CASE("seega: nothing is placed on the refuge, and placing takes nothing") {
  Trial trial("seega");
  CHECK(trial.perft(3) == Counts{24, 24 * 23, 24 * 23 * 22});
  CHECK(trial.refusal("c3") == "the refuge stays empty until all the pieces are placed");
  CHECK(trial.play("a1 b1 c1").count("b1") == 1);
}

TEST_CASE("seega: Black places last and moves first, if only to pass") {
  Trial trial("seega");
  trial.play("c2 a1 b3 b1 d3 c1 c4 d1 a2 e1 b2 a5 d2 b5 e2 c5 a3 d5 e3 e5 a4 e4 b4 d4");
  CHECK(trial.turn() == 2);
  CHECK(trial.moves() == "pass");
}

TEST_CASE("seega: under pairs a turn is two placings") {
  Trial trial("seega+pairs");
  CHECK(trial.play("a1").turn() == 1);
  CHECK(trial.play("a2 a3").turn() == 2);
  CHECK(trial.play("a4").turn() == 1);
}

TEST_CASE("seega: a step takes up to three, and taking is compulsory") {
  Trial trial = seega_with("W:c2,a3,e3,c5 B:b3,d3,c4,a1");
  CHECK(trial.refusal("c2-c1") == "you must take when you can: c2-c3");
  CHECK(trial.play("c2-c3").points_of(Colour::Black) == "a1");
}

TEST_CASE("seega: the refuge is safe, but its piece helps to take") {
  CHECK(seega_with("W:b3,d2 B:c3").play("d2-d3").count("c3") == 1);
  CHECK(seega_with("W:c3,e2 B:d3").play("e2-e3").reason() == "great victory");
}

TEST_CASE("seega: a step between two enemies is safe, even after they move elsewhere") {
  CHECK(seega_with("W:b2 B:a1,c1,e5").play("b2-b1 e5-e4").count("b1") == 1);
}

TEST_CASE("seega: the same piece must take again, even by stepping back") {
  Trial trial = seega_with("W:a1,a3,b3 B:a2,b2,e5");
  CHECK(trial.play("a1-b1").moves() == "b1-a1");
  CHECK(trial.refusal("a3-a4") == "the piece on b1 must take again: b1-a1");
  CHECK(trial.play("b1-a1").turn() == 2);
}

TEST_CASE("seega: a blocked side loses only if it has fewer pieces") {
  CHECK(seega_with("W:a2,c1 B:a1").play("c1-b1").reason() == "small victory by a barrier");
  CHECK(seega_with("W:a3,b2,d1 B:a1,a2,b1").play("d1-c1").moves() == "pass");
}

TEST_CASE("seega: a stalled game goes to the side with more pieces") {
  CHECK(seega_with("W:a1 B:e5,e4", "1 0 - 99").play("a1-a2").result() == "p2win");
  CHECK(seega_with("W:a1 B:e5").play("a1-a2 e5-e4 a2-a1 e4-e5 a1-a2 e5-e4 a2-a1 e4-e5").result() ==
        "draw");
}

TEST_CASE("seega: impossible positions are refused") {
  CHECK_THROWS_AS(seega_with("W:a1 B:e5", "1 0 a1"), Error);
  CHECK_THROWS_AS(seega_with("W:a1 B:e5", "2 22 -"), Error);
  CHECK_THROWS_AS(seega_with("W:c3 B:e5", "1 22 -"), Error);
}

}  // namespace
}  // namespace jeux::testing

#include "base/error.hpp"
#include "games/families/hasami_shogi/rules.hpp"
#include "tests/support/rules_properties.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("fives: the fast path keeps its promises") {
  check_rules_properties<hasami_shogi::Rules>();
}

/// Black to move. Both sides have five more pieces, out of the way, so that neither has lost.
Trial hasami_with(const std::string& variants, const std::string& pieces) {
  return Trial::with_pieces("hasami-shogi" + variants,
                            "B:d1,e1,f1,g1,h1 W:d9,e9,f9,g9,h9 " + pieces, "1");
}

TEST_CASE("hasami-shogi: a piece steps or jumps, and slides only under standard") {
  const Trial trial("hasami-shogi");
  CHECK(trial.perft(2) == Counts{18, 18 * 18});
  CHECK(trial.allows("e1-e3"));
  CHECK(trial.refusal("e2-e4").starts_with("a piece steps one square"));
  CHECK(Trial("hasami-shogi+standard").allows("e2-e7"));
  CHECK(Trial("hasami-shogi+standard").refusal("e1-e4").ends_with("but not both"));
}

TEST_CASE("hasami-shogi: Black wins the race in five turns, unless rows do not count") {
  const char* const race = "a2-a3 a8-a7 b2-b3 a7-a6 c2-c3 a6-a5 d2-d3 a5-a4 e2-e3";
  CHECK(Trial("hasami-shogi").play(race).reason() == "five in a line");
  CHECK(Trial("hasami-shogi+no-horizontal").play(race).notices().starts_with("These five do not"));
}

TEST_CASE("hasami-shogi: a jump takes nothing by itself, and entering between two is safe") {
  CHECK(hasami_with("", "B:e4 W:e5").play("e4-e6").count("e5") == 1);
  CHECK(hasami_with("", "B:e4 W:d5,f5").play("e4-e5").count("e5") == 1);
}

TEST_CASE("hasami-shogi: single pieces are taken in each direction, and lines under standard") {
  const char* const pieces = "B:e4,c5,g5,e8 W:d5,f5,e6,e7";
  CHECK(hasami_with("", pieces).play("e4-e5").points_of(Colour::White) == "d9 e6 e7 e9 f9 g9 h9");
  CHECK(hasami_with("+standard", pieces).play("e4-e5").points_of(Colour::White) ==
        "d9 e9 f9 g9 h9");
}

TEST_CASE("hasami-shogi: a corner is taken by its two neighbours, but an edge is not") {
  CHECK(hasami_with("", "B:a8,b8 W:a9").play("b8-b9").count("a9") == 0);
  CHECK(hasami_with("", "B:a6,b4 W:a5").play("b4-b5").count("a5") == 1);
}

TEST_CASE("hasami-shogi: a five must be clear of its own home rows, or of both under middle-rows") {
  CHECK(hasami_with("", "B:c2,c3,c4,c5,b6").play("b6-c6").result() == "none");
  CHECK(hasami_with("", "B:c2,c3,c4,c5,c7,b6").play("b6-c6").result() == "p1win");
  CHECK(hasami_with("", "B:c4,c5,c7,c8,b6").play("b6-c6").result() == "p1win");
  CHECK(hasami_with("+middle-rows", "B:c4,c5,c7,c8,b6").play("b6-c6").result() == "none");
}

TEST_CASE("hasami-shogi: a diagonal five wins, but not under standard") {
  CHECK(hasami_with("", "B:a3,b4,c5,d6,f7").play("f7-e7").result() == "p1win");
  CHECK(hasami_with("+standard", "B:a3,b4,c5,d6,f7").play("f7-e7").result() == "none");
}

TEST_CASE("hasami-shogi: four pieces lose, and so does a blocked side") {
  CHECK(hasami_with("", "B:c8,e9 W:i9").play("c8-c9").reason() == "too few pieces");
  Trial trial =
      Trial::with_pieces("hasami-shogi", "W:a9,b9,c9,a8,b8 B:d9,f9,c8,d8,a7,b7,c7,a6,b6", "1");
  CHECK(trial.play("f9-e9").reason() == "blocked");
}

TEST_CASE("hasami-shogi: a position that was already decided is refused") {
  CHECK_THROWS_AS(hasami_with("", "B:a3,b3,c3,d3,e3"), Error);
}

}  // namespace
}  // namespace jeux::testing

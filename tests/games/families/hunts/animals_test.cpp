// Catch the Hare, Bagh Bandi and Bagh Chal.

#include "games/families/hunts/rules.hpp"
#include "tests/support/rules_properties.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("hunts: the fast path keeps its promises") {
  check_rules_properties<hunts::Rules>();
}

TEST_CASE("lievre: the hare need not jump, and may stop a chain") {
  Trial trial = Trial::with_pieces("lievre", "L:c4 C:c3,d2,a1,b1,c1,d1", "1 -");
  CHECK(trial.allows("c4-c5"));
  CHECK(trial.play("c4-c2").moves() == "c2-e2 stop");
  CHECK(trial.play("stop").refusal("c1-c3") ==
        "your pieces go only to the next point, and never jump");
}

TEST_CASE("lievre: the eighth capture wins, or the third under three-captures") {
  CHECK(Trial::with_pieces("lievre", "L:c4 C:c3,d2,a1,b1,c1", "1 -").play("c4-c2").result() ==
        "p1win");
  const char* ten = "L:c4 C:c3,a1,b1,c1,d1,e1,a2,e2,a3,e3";
  CHECK(Trial::with_pieces("lievre", ten, "1 -").play("c4-c2").result() == "none");
  CHECK(Trial::with_pieces("lievre+three-captures", ten, "1 -").play("c4-c2").result() == "p1win");
}

TEST_CASE("lievre: five hunters make the cheapest trap") {
  CHECK(Trial::with_pieces("lievre", "L:b1 C:a1,c1,d1,b2,b3", "1 -").result() == "p2win");
}

TEST_CASE("bagh-bandi: the top goat steps off a pile, which is progress") {
  Trial trial("bagh-bandi", "...../.5.5./T.T../.5.5./..... 1 - 99");
  CHECK(trial.play("b2-b1").count("b2") == 4);
  CHECK(trial.result() == "none");
  CHECK(trial.play("c3-c4").refusal("b1-b2") == "b2 is occupied");
}

TEST_CASE("bagh-bandi: a jump over a pile takes one goat and ends the turn") {
  Trial trial = Trial::with_pieces("bagh-bandi", "T:a3,c3 2:d4 G:e4", "2 -");
  CHECK(trial.play("c3-e5").count("d4") == 1);
  CHECK(trial.turn() == 1);
  CHECK(trial.notices() == "A jump over a pile takes one goat and ends the turn.");
}

TEST_CASE("bagh-bandi: a chain goes on from a lone goat, and may end with a pile") {
  Trial trial = Trial::with_pieces("bagh-bandi", "T:a1,c3 G:d4 3:d2", "2 -");
  CHECK(trial.play("c3-e5").turn() == 1);
  trial = Trial::with_pieces("bagh-bandi", "T:a1,c3 G:d3 3:d2", "2 -");
  CHECK(trial.play("c3-e3").moves() == "e3-c1 stop");
}

TEST_CASE("bagh-bandi: the tigers need every goat, or fourteen") {
  CHECK(Trial::with_pieces("bagh-bandi", "T:a3,c3 G:d4", "2 -").play("c3-e5").result() == "p2win");
  const char* seven = "T:a3,c3 5:d2 2:d4";
  CHECK(Trial::with_pieces("bagh-bandi", seven, "2 -").play("c3-e5").result() == "none");
  CHECK(Trial::with_pieces("bagh-bandi+fourteen-goats", seven, "2 -").play("c3-e5").result() ==
        "p2win");
}

TEST_CASE("bagh-chal: no goat moves until all are down, and a jump ends the turn") {
  Trial trial("bagh-chal");
  CHECK(trial.play("b1 e5-e4").refusal("b1-b2") ==
        "you must put a new piece on the board, not move one");
  CHECK(trial.play("c2").allows("a1-a2"));
  CHECK(trial.play("a1-c1").turn() == 1);
  CHECK(trial.points_of(Colour::White) == "c2");
}

TEST_CASE("bagh-chal: the fifth goat wins, or the seventh") {
  const char* pieces = "T:a1,e1,a5,e5 G:b1";
  CHECK(Trial::with_pieces("bagh-chal", pieces, "2 16").play("a1-c1").result() == "none");
  CHECK(Trial::with_pieces("bagh-chal", pieces, "2 15").play("a1-c1").result() == "p2win");
  CHECK(Trial::with_pieces("bagh-chal+seven-goats", pieces, "2 14").play("a1-c1").result() ==
        "none");
  CHECK(Trial::with_pieces("bagh-chal+seven-goats", pieces, "2 13").play("a1-c1").result() ==
        "p2win");
}

TEST_CASE("bagh-chal: either side loses when blocked, even with goats in hand") {
  CHECK(Trial("bagh-chal", ".TGGG/TTGGG/GGGGG/GGGGG/GGGGT 1 0").result() == "p2win");
  CHECK(Trial("bagh-chal", "TGGGT/GG.GG/G.G.G/GG.GG/TGGGT 2 3").result() == "p1win");
}

}  // namespace
}  // namespace jeux::testing

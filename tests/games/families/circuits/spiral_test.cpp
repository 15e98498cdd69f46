#include "games/families/circuits/rules.hpp"
#include "tests/support/odds.hpp"
#include "tests/support/rules_properties.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("circuits: the fast path keeps its promises") {
  check_rules_properties<circuits::Rules>();
}

TEST_CASE("ashtapada and sadurangam: perft") {
  CHECK(Trial("ashtapada").perft(8) == Counts{5, 6, 30, 36, 180, 228, 1140, 1444});
  CHECK(Trial("sadurangam").perft(8) == Counts{5, 5, 25, 25, 125, 130, 650, 676});
}

TEST_CASE("ashtapada and sadurangam: the cowries fall by their odds, and never give 5") {
  for (const char* game : {"ashtapada", "sadurangam"}) {
    check_throws(game, {{"@1", 4}, {"@2", 6}, {"@3", 4}, {"@4", 1}, {"@8", 1}});
    CHECK(Trial(game).refusal("5") == "the cowries are to be thrown: they give 1, 2, 3, 4 or 8");
  }
}

TEST_CASE("ashtapada: a 1 enters on either middle square, and nothing else does") {
  CHECK(Trial("ashtapada").play("@1").moves() == "d1 e1");
  CHECK(Trial("ashtapada").play("@2").refusal("d1") == "a piece enters only with a 1");
  CHECK(Trial("ashtapada").play("@2 pass @1").moves() == "d8 e8");
}

TEST_CASE("ashtapada: each seat turns inwards on its own side") {
  const std::string pieces = "a1,f3 h1,d6 h8,c6 a8,c3 ";
  CHECK(Trial("ashtapada+4-players", pieces + "1 2").moves() == "a1-b2 f3-e4");
  CHECK(Trial("ashtapada+4-players", pieces + "2 2").moves() == "d6-f6 h1-g2");
  CHECK(Trial("ashtapada+4-players", pieces + "3 2").moves() == "c6-d5 h8-g7");
  CHECK(Trial("ashtapada+4-players", pieces + "4 2").moves() == "a8-b7 c3-d4");
}

TEST_CASE("ashtapada: two pieces on a square move singly and fall together, but not on a refuge") {
  CHECK(Trial("ashtapada", "f1,f1 g1,g1 1 1").moves() == "f1-g1");
  CHECK(Trial("ashtapada", "f1,f1 g1,g1 1 1").play("f1-g1").count("base2") == 2);
  CHECK(Trial("ashtapada", "f1,f1 h1,h1 1 2").play("f1-h1").count("h1") == 3);
}

TEST_CASE("sadurangam: the centre is reached exactly, and both pieces there win") {
  CHECK(Trial("sadurangam", "c3,d2 base2,c3 1 3").refusal("d2-c3") ==
        "the last square, c3, must be reached exactly");
  CHECK(Trial("sadurangam", "c3,d2 base2,c3 1 2").play("d2-c3").result() == "p1win");
}

TEST_CASE("sadurangam: with three players, East comes between South and North") {
  CHECK(Trial("sadurangam+3-players").play("@1 c1 @1").moves() == "e3");
  CHECK(Trial("sadurangam+3-players").play("@2 pass @2 pass @2 pass @1").moves() == "c1");
}

TEST_CASE("sadurangam: extra throws follow a 1, an 8 or a capture, one at a time") {
  const char* const game = "sadurangam+extra-throws";
  CHECK(Trial(game).play("@8 pass @2").turn() == 1);
  CHECK(Trial(game, "c1,c1 e1,c5 1 2").play("c1-e1 @2").turn() == 1);
  CHECK(Trial(game, "c1,c1 d1,c5 1 1").play("c1-d1 @2 c1-e1 @2").turn() == 2);
  CHECK(Trial("sadurangam", "c1,c1 d1,c5 1 1").play("c1-d1 @2").turn() == 2);
}

TEST_CASE("ashtapada: a position that cannot be is refused") {
  CHECK_THROWS_WITH(Trial("ashtapada", "c1,d1 e8,e8 1 0"),
                    "bad position: a piece stands on its own path");
  CHECK_THROWS_WITH(Trial("ashtapada", "f1,d1 f1,e8 1 0"),
                    "bad position: two colours cannot share that point");
}

}  // namespace
}  // namespace jeux::testing

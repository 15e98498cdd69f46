#include "games/families/puluc/rules.hpp"
#include "tests/support/odds.hpp"
#include "tests/support/rules_properties.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("puluc: the fast path keeps its promises") {
  check_rules_properties<puluc::Rules>();
}

TEST_CASE("puluc: perft") {
  CHECK(Trial("puluc").perft(8) == Counts{5, 5, 25, 25, 125, 221, 1105, 1897});
}

TEST_CASE("puluc: the sticks fall by their odds") {
  check_throws("puluc", stick_odds);
}

TEST_CASE("puluc: the sides enter from opposite ends, and never stop on their own pile") {
  Trial trial("puluc");
  CHECK(trial.play("@3 in-3 @3").moves() == "in-7");
  CHECK(trial.play("in-7 @3").moves() == "3-6");
  CHECK(trial.refusal("in-3") == "the count ends on your own pile, on 3");
}

TEST_CASE("puluc: a pile belongs to its top piece, and can be captured back") {
  Trial trial("puluc");
  CHECK(trial.play("@5 in-5 @5 in-5 @1").refusal("5-6") ==
        "the pile on 5 belongs to the piece on top, which is not yours");
  CHECK(trial.play("in-1 @2 5-3 @2 1-3").notices() ==
        "1 prisoner is freed, and the pile turns round.");
  CHECK(trial.play("@1 in-9 @4 3-7").count("7") == 3);
}

TEST_CASE("puluc: at the end of the track prisoners are lost, and captors go home") {
  Trial trial("puluc", "W.......W.B 1,0,0,0,0,0,0,0,2,0,0 0,0,0,0,0,0,0,0,2,0,3 1 5");
  CHECK(trial.play("8-off").notices() == "2 prisoners are out of the game.");
  CHECK(trial.count("base1") == 3);
  CHECK(trial.count("base2") == 3);
}

TEST_CASE("puluc: the game ends when the last free piece is a prisoner") {
  Trial trial("puluc", "W.B........ 1,0,0,0,0,0,0,0,0,0,0 0,0,1,0,0,0,0,0,0,0,0 1 2");
  CHECK(trial.play("in-2").result() == "p1win");
}

TEST_CASE("puluc: a pile needs a piece of its owner") {
  CHECK_THROWS_WITH(Trial("puluc", "W.B........ 1,0,1,0,0,0,0,0,0,0,0 0,0,0,0,0,0,0,0,0,0,0 1 2"),
                    "bad position: a pile belongs to a side that has a piece in it");
}

}  // namespace
}  // namespace jeux::testing

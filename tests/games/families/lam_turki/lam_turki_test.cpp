#include "base/error.hpp"
#include "games/families/lam_turki/rules.hpp"
#include "tests/support/rules_properties.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("solitaire: the fast path keeps its promises") {
  check_rules_properties<lam_turki::Rules>();
}

constexpr const char* all_but_d1 = "c5-b3 d3-c5 b1-d3 b4-b1 e4-b4 c2-e4 a4-c2 d4-a4 d1-d4";
constexpr const char* all_but_d3 = "b3-c5 d1-b3 d4-d1 a4-d4 c2-a4 e4-c2 b4-e4 b1-b4 d3-b1";

struct Endings {
  int played = 0;
  int won = 0;
};

/// Also checks that the evaluation is positive exactly where a win is still possible.
Endings count_endings(PositionOf<lam_turki::Rules>& position) {
  if (position.outcome().over()) return {1, position.outcome().won_by(0) ? 1 : 0};
  Endings total;
  for (const Action action : position.actions()) {
    position.play(action);
    const Endings below = count_endings(position);
    total = {total.played + below.played, total.won + below.won};
    position.undo();
  }
  REQUIRE((position.referee().rules().evaluate(position.situation().state, 0) > 0) ==
          (total.won > 0));
  return total;
}

Endings endings_after(const char* game, const char* placings) {
  Trial trial(game);
  return count_endings(static_cast<PositionOf<lam_turki::Rules>&>(trial.play(placings).position()));
}

TEST_CASE("lam-turki: twenty first leaps, then one for each piece") {
  CHECK(Trial("lam-turki").perft(9) == Counts(9, 20));
  CHECK(Trial("lam-turki").play("c5-b3").refusal("a4-d4") ==
        "this piece must end on c5, where the last one started");
}

TEST_CASE("lam-turki: the two model solutions win") {
  CHECK(Trial("lam-turki")
            .play(all_but_d1)
            .play("b3-d1 c5-b3 a4-c2 d3-c5 b1-d3 d1-d4 c5-d3 e4-c2")
            .result() == "p1win");
  CHECK(Trial("lam-turki")
            .play(all_but_d3)
            .play("b1-d3 a4-c2 c5-b3 e4-b4 b3-c5 d1-d4 c5-d3 c2-e4")
            .result() == "p1win");
}

TEST_CASE("lam-turki: 84 sequences of removals win, of 316 from a tip and 322 from a crossing") {
  const Endings tip = endings_after("lam-turki", all_but_d1);
  const Endings crossing = endings_after("lam-turki", all_but_d3);
  CHECK(tip.won == 84);
  CHECK(tip.played == 316);
  CHECK(crossing.won == 84);
  CHECK(crossing.played == 322);
}

TEST_CASE("lam-turki: free placing fails once the filled points are not one arc of the ring") {
  CHECK(Trial("lam-turki+free").play("c5-b3").allows("a4-d4"));
  CHECK(endings_after("lam-turki+free", "c5-b3 d3-c5 b1-d3 b4-b1 c2-a4").won == 0);
  const Trial stuck = Trial::with_pieces("lam-turki+free", "W:b3,d1,d4,a4,e4,b4,b1,d3", "1 -");
  CHECK(stuck.result() == "loss");
}

TEST_CASE("lam-turki: each broken rule is named") {
  Trial trial("lam-turki");
  CHECK(trial.refusal("c5-b4") == "a leap passes over exactly one point, along a straight line");
  CHECK(trial.play("c5-b3").refusal("b3-c5").starts_with("a new piece must start from an empty"));
  CHECK(Trial::with_pieces("lam-turki", "W:c5,d4", "0 -").refusal("c5-b3") ==
        "there is no piece on b4 to leap over");
}

TEST_CASE("lam-turki: impossible positions are refused") {
  CHECK_THROWS_AS(Trial::with_pieces("lam-turki", "W:c5", "8 -"), Error);
  CHECK_THROWS_AS(Trial::with_pieces("lam-turki", "W:c5", "8 c5"), Error);
  CHECK_THROWS_AS(Trial::with_pieces("lam-turki", "W:c5", "5 b3"), Error);
}

}  // namespace
}  // namespace jeux::testing

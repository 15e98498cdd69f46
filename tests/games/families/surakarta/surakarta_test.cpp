#include <set>

#include "base/error.hpp"
#include "games/families/surakarta/rules.hpp"
#include "games/families/surakarta/runs.hpp"
#include "tests/support/rules_properties.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("surakarta: the fast path keeps its promises") {
  check_rules_properties<surakarta::Rules>();
}

TEST_CASE("surakarta: perft") {
  CHECK(Trial("surakarta").perft(6) == Counts{16, 256, 5382, 111122, 2572484, 58479230});
}

TEST_CASE("surakarta: the two circuits") {
  const std::vector<Point> slots(surakarta::slot_points.begin(), surakarta::slot_points.end());
  CHECK(slots == Board::grid(6, 6).points(
                     "b1 b2 b3 b4 b5 b6 a5 b5 c5 d5 e5 f5 e6 e5 e4 e3 e2 e1 f2 e2 d2 c2 b2 a2 "
                     "c1 c2 c3 c4 c5 c6 a4 b4 c4 d4 e4 f4 d6 d5 d4 d3 d2 d1 f3 e3 d3 c3 b3 a3"));
}

TEST_CASE("surakarta: captures by bit arithmetic agree with walking the circuits") {
  Random random(5);
  for (int trial = 0; trial < 4000; ++trial) {
    Bits64 occupied = bit<Bits64>(surakarta::point_count) - 1;
    for (int thinning = 0; thinning <= trial % 3; ++thinning) occupied &= random.next();
    const Bits64 own = occupied & random.next();
    const bool one_loop = trial % 2 == 1;
    std::set<std::pair<Point, Point>> walked;
    for (const Point from : Points(own)) {
      for (const surakarta::Run& run : surakarta::runs_from(from, occupied)) {
        const bool looped = one_loop ? run.loops == 1 : run.loops > 0;
        if (looped && !contains(own, run.path.back())) walked.emplace(from, run.path.back());
      }
    }
    std::set<std::pair<Point, Point>> found;
    surakarta::find_captures(own, occupied ^ own, one_loop,
                             [&](Point from, Point to) { found.emplace(from, to); });
    REQUIRE((found == walked));
  }
}

TEST_CASE("surakarta: a capture needs a loop and a clear way") {
  CHECK(Trial::with_pieces("surakarta", "W:b3 B:b5,b1", "1").refusal("b3-b5") ==
        "a capture must go round a loop before it meets its target");
  Trial trial = Trial::with_pieces("surakarta", "W:b3 B:b5", "1");
  CHECK(trial.play("b3-b5").result() == "p1win");
  CHECK(trial.position().report(every_seat).words == "b3 takes b5, round 3 loops");
  CHECK(trial.position().last_way().points.size() == 20);
}

TEST_CASE("surakarta: a run may cross its own starting point") {
  CHECK(Trial::with_pieces("surakarta", "W:b2,b3,e2 B:c2", "1").allows("b2-c2"));
}

TEST_CASE("surakarta: each impossible move has its reason") {
  const Trial trial = Trial::with_pieces("surakarta", "W:b3,b1,b4,c1 B:a1,e1", "1");
  CHECK(trial.refusal("b3-a1").starts_with("a corner is on no circuit"));
  CHECK(trial.refusal("c1-e1") == "c1 and e1 are not on the same circuit");
  CHECK(trial.refusal("b3-e1") == "other pieces block every way round to e1");
  CHECK(trial.refusal("b3-d3").starts_with("a piece steps to a neighbouring point"));
}

TEST_CASE("surakarta: one-loop allows no longer run") {
  CHECK(Trial::with_pieces("surakarta+one-loop", "W:b3 B:b5", "1").allows("b3-b5") == false);
  CHECK(Trial::with_pieces("surakarta+one-loop", "W:b3 B:b5", "1").refusal("b3-b5") ==
        "in this variant a capture goes round exactly one loop");
  CHECK(Trial::with_pieces("surakarta+one-loop", "W:b3 B:d2", "1").allows("b3-d2"));
}

TEST_CASE("surakarta: a blocked side loses") {
  const Trial trial = Trial::with_pieces("surakarta", "W:a1 B:a2,b1,b2", "1");
  CHECK(trial.reason() == "blocked");
  CHECK(trial.result() == "p2win");
}

TEST_CASE("surakarta: a stalled game is drawn, or under standard goes to the larger army") {
  CHECK(Trial::with_pieces("surakarta", "W:c3,c4 B:f6", "1 99").play("c3-d3").result() == "draw");
  CHECK(Trial::with_pieces("surakarta+standard", "W:c3,c4 B:f6", "1 99").play("c3-d3").result() ==
        "p1win");
}

TEST_CASE("surakarta: a position has twelve pieces a side at most") {
  CHECK_THROWS_AS(Trial("surakarta", "WWWWWW/WWWWWW/W...../....../....../B..... 1"), Error);
}

}  // namespace
}  // namespace jeux::testing

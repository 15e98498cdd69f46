#include "base/error.hpp"
#include "games/families/bizingo/rules.hpp"
#include "tests/support/rules_properties.hpp"

namespace jeux::testing {
namespace {

/// White plays, with three spare pieces a side far from the action.
Trial white_plays(const std::string& pieces, const char* move) {
  return std::move(
      Trial::with_pieces("bizingo", pieces + " w:p1,r1,t1 b:i11,k11,m11", "1").play(move));
}

TEST_CASE("bizingo: the fast path keeps its promises") {
  check_rules_properties<bizingo::Rules>();
}

TEST_CASE("bizingo: perft") {
  CHECK(Trial("bizingo").perft(4) == Counts{34, 1088, 41600, 1497520});
}

TEST_CASE("bizingo: 75 light and 82 dark cells, and their edges") {
  const Board board = make_game("bizingo")->board();
  const auto cells = [&](const char* names) {
    Bits128 set = 0;
    for (const Point point : board.points(names)) set |= bizingo::cell_of(point);
    return set;
  };
  CHECK(count(bizingo::geometry.cells[bizingo::light]) == 75);
  CHECK(count(bizingo::geometry.cells[bizingo::dark]) == 82);
  CHECK((bizingo::edges[bizingo::light] == cells("b1 t1 a2 u2 j11 l11")));
  CHECK(
      (bizingo::edges[bizingo::dark] == cells("c1 e1 g1 i1 k1 m1 o1 q1 s1 a3 b4 c5 d6 e7 f8 g9 h10 "
                                              "i11 u3 t4 s5 r6 q7 p8 o9 n10 m11")));
}

TEST_CASE("bizingo: a piece steps corner to corner on its own colour") {
  const Trial trial("bizingo");
  CHECK(trial.refusal("k4-k5").starts_with("k5 points the other way"));
  CHECK(trial.refusal("k4-k6") == "a piece steps to a triangle that touches its own at a corner");
}

TEST_CASE("bizingo: three soldiers take a soldier, but a captain only with a captain") {
  CHECK(white_plays("w:j5,l5,k2,j3 b:k5", "j3-k4").count("k5") == 0);
  CHECK(white_plays("w:j5,l5,j3 B:k5", "j3-k4").notices() ==
        "The piece on k5 is surrounded, but it takes a captain to capture it.");
  CHECK(white_plays("w:j5,l5 W:j3 B:k5", "j3-k4").count("k5") == 0);
}

TEST_CASE("bizingo: on the edge two pieces are enough, if one is a captain") {
  CHECK(white_plays("w:d1,h1 b:e1", "h1-f1").count("e1") == 1);
  CHECK(white_plays("W:d1 w:h1 b:e1", "h1-f1").count("e1") == 0);
}

TEST_CASE("bizingo: one step takes all that it surrounds, and nothing else") {
  CHECK(white_plays("w:j5,l5,i4,j3,l3 b:k5,j4", "l3-k4").points_of(Colour::Black) == "i11 k11 m11");
  CHECK(white_plays("w:j5,l5,k4,d3 b:k5", "d3-f3").count("k5") == 1);
}

TEST_CASE("bizingo: a piece that steps into a trap is lost, unless it captures") {
  const Trial trial = white_plays("W:j3 b:j4,l4,k5", "j3-k4");
  CHECK(trial.count("k4") == 0);
  CHECK(trial.notices() == "The piece stepped into a trap on k4, and is lost.");
  CHECK(white_plays("w:j3,j5,l5 b:j4,l4,k5", "j3-k4").count("k4") == 1);
}

TEST_CASE("bizingo: a trap on the edge needs a captain") {
  CHECK(white_plays("w:d1 b:c1,b2", "d1-b1").count("b1") == 1);
  CHECK(white_plays("w:d1 B:c1 b:b2", "d1-b1").count("b1") == 0);
}

TEST_CASE("bizingo: a side left with two pieces loses, even by its own step") {
  CHECK(Trial::with_pieces("bizingo", "w:j3,r1,t1 b:j4,l4,k5", "1").play("j3-k4").result() ==
        "p2win");
}

TEST_CASE("bizingo: the third occurrence draws") {
  const char* there_and_back = "g2-e2 i9-j10 e2-g2 j10-i9";
  CHECK(Trial("bizingo").play(there_and_back).play(there_and_back).result() == "draw");
}

TEST_CASE("bizingo: a position keeps each side on its colour") {
  CHECK_THROWS_AS(Trial::with_pieces("bizingo", "w:k5,r1,t1 b:i11,k11,m11", "1"), Error);
}

TEST_CASE("bizingo: under count a stall goes to the larger army, a captain being one piece") {
  const auto stalled = [](const char* game, const char* pieces) {
    return Trial::with_pieces(game, pieces, "1 99").play("g2-e2").result();
  };
  CHECK(stalled("bizingo+count", "w:g2,k2,m2,o2 B:h6,n6 b:k9") == "p1win");
  CHECK(stalled("bizingo+count", "W:g2,k2 w:m2 b:h6,n6,k9,m9") == "p2win");
  CHECK(stalled("bizingo+count", "W:g2,k2 w:m2 b:h6,n6,k9") == "draw");
  CHECK(stalled("bizingo", "w:g2,k2,m2,o2 B:h6,n6 b:k9") == "draw");
}

}  // namespace
}  // namespace jeux::testing

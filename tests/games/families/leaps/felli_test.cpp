#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("felli: capture is free and a chain may stop, unless forced") {
  const char* pieces = "W:c1 B:c2,d4,a5";
  CHECK(Trial::with_pieces("felli", pieces, "1 -").moves() == "c1-a1 c1-c3 c1-e1");
  CHECK(Trial::with_pieces("felli", pieces, "1 -").play("c1-c3").moves() == "c3-e5 stop");
  CHECK(Trial::with_pieces("felli+forced", pieces, "1 -").moves() == "c1-c3");
  CHECK(Trial::with_pieces("felli+forced", pieces, "1 -").play("c1-c3").moves() == "c3-e5");
}

TEST_CASE("felli: a far corner crowns, and the far middle only under far-row") {
  CHECK(Trial::with_pieces("felli", "W:b4 B:c2", "1 -").play("b4-a5").notices() ==
        "The piece on a5 is crowned: it now goes any distance along a line.");
  CHECK(Trial::with_pieces("felli", "W:c4 B:c2", "1 -").play("c4-c5").notices().empty());
  CHECK(
      Trial::with_pieces("felli+far-row", "W:c4 B:c2", "1 -").play("c4-c5 c2-b2").allows("c5-c1"));
}

TEST_CASE("felli: a man who stops on a corner is crowned, but not one who jumps on") {
  const auto on_corner = [] {
    return std::move(Trial::with_pieces("felli+far-row", "W:c3 B:c4,c2", "1 -").play("c3-c5"));
  };
  // A king could go back for c2, but the piece is a man until the turn ends.
  CHECK(on_corner().turn() == 2);
  const auto start = [] { return Trial::with_pieces("felli", "W:c3 B:d4,c5,b4,c2", "1 -"); };
  CHECK(start().play("c3-e5 stop").position().text() == ".../.B././B../.BK 2 -");
  CHECK(start().play("c3-e5 e5-a5 a5-c3 stop").position().text() == ".../.B./W/.../... 2 -");
}

TEST_CASE("felli: a king slides, jumps one enemy from afar, and may come back the same way") {
  const Trial trial = Trial::with_pieces("felli", "K:a1 B:c3,a5", "1 -");
  CHECK(trial.moves() == "a1-b2 a1-c1 a1-d4 a1-e1 a1-e5");
  CHECK(Trial::with_pieces("felli", "K:a1 B:b2,d4", "1 -").refusal("a1-e5") ==
        "a crowned piece jumps one enemy at a time");
  CHECK(Trial::with_pieces("felli", "K:c3 B:d4,b2", "1 -").play("c3-e5").moves() == "e5-a1 stop");
}

TEST_CASE("felli: a man takes a king, and a promotion is no progress") {
  CHECK(Trial::with_pieces("felli", "W:c2 Q:c3", "1 -").play("c2-c4").result() == "p1win");
  CHECK(Trial::with_pieces("felli", "W:b4 B:c2", "1 - 99").play("b4-a5").result() == "draw");
}

}  // namespace
}  // namespace jeux::testing

#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("fettas: the squares are filled from the outside, and a capture reopens one") {
  Trial trial("fettas");
  CHECK(trial.moves() == "a1 a4 a7 d1 d7 g1 g4 g7");
  CHECK(trial.refusal("d2").starts_with("the outermost square that has room"));
  CHECK(trial.play("a1 d1 g1 g4 g7 d7 a7 a4").moves() == "b2 b4 b6 d2 d6 f2 f4 f6");
  CHECK(trial.play("b2 b6 d2 d6 f2 xa4").moves() == "a4");
  CHECK(trial.notices() == "The capture reopens a square, which must be filled again first.");
  CHECK(Trial("fettas+free-placing").perft(2) == Counts{24, 552});
}

TEST_CASE("neuf-routes: three side by side are a row, and lengthening it takes again") {
  Trial trial("neuf-routes");
  CHECK(trial.play("a3 g9 e3 c5 i3").turn() == 2);
  CHECK(trial.play("m7 g3 xg9 g1 m3").moves() == "xc5 xg1 xm7");
}

TEST_CASE("neuf-routes: c5, g5 and k5 are not joined") {
  CHECK(Trial("neuf-routes").play("c5 g1 g5 g9 k5").turn() == 2);
}

TEST_CASE("neuf-routes: no-centre bars placing on g5, but not moving there") {
  CHECK(Trial("neuf-routes+no-centre").refusal("g5").starts_with("no piece may be placed"));
  CHECK(Trial::with_pieces("neuf-routes+no-centre", "W:g3,a3,a7 B:m3,m7,g9", "1 0,0 0")
            .allows("g3-g5"));
}

TEST_CASE("dra: a row made while placing takes nothing, and strict-placing forbids it") {
  CHECK(Trial("dra").play("a1 a5 b1 b5 c1").notices() == "A row made while placing takes nothing.");
  CHECK(Trial("dra+strict-placing").play("a1 a5 c1 b5").refusal("b1") ==
        "you may not line up three pieces while placing");
}

TEST_CASE("dra: four in a line neither take nor protect") {
  CHECK(Trial::with_pieces("dra", "W:a1,b1,c1,d2 B:a5,c5,e5", "1 0,0 0").play("d2-d1").turn() == 2);
  CHECK(Trial::with_pieces("dra", "W:a1,b1,c2 B:a5,b5,c5,d5,f1,f2,f3", "1 0,0 0")
            .play("c2-c1")
            .moves() == "xa5 xb5 xc5 xd5");
}

TEST_CASE("dra: the two directions are judged apart") {
  CHECK(
      Trial::with_pieces("dra", "W:a1,b1,c1,e1,d2,d3 B:a5,c5,e5", "1 0,0 0").play("e1-d1").turn() ==
      1);
}

TEST_CASE("dra: a row left behind by a run of four takes nothing") {
  CHECK(Trial::with_pieces("dra", "W:a1,b1,c1,d1 B:a5,c5,e5", "1 0,0 0").play("d1-d2").turn() == 2);
}

TEST_CASE("wali: any piece may be taken, and play goes on to the last") {
  Trial trial = Trial::with_pieces("wali", "W:a1,b1,c2 B:a5,b5,c5", "1 0,0 0");
  CHECK(trial.play("c2-c1 xb5").result() == "none");
  CHECK(trial.play("a5-a4 c1-c2 a4-a5 c2-c1 xa5 c5-d5 c1-c2 d5-c5 c2-c1 xc5").reason() ==
        "all pieces taken");
}

TEST_CASE("wali: four in a line take only under long-rows") {
  const char* const pieces = "W:a1,b1,c1,d2 B:a5";
  CHECK(Trial::with_pieces("wali", pieces, "1 0,0 0").play("d2-d1").turn() == 2);
  CHECK(Trial::with_pieces("wali+long-rows", pieces, "1 0,0 0").play("d2-d1").moves() == "xa5");
}

}  // namespace
}  // namespace jeux::testing

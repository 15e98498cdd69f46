#include "games/families/leaps/rules.hpp"
#include "tests/support/rules_properties.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("leaps: the fast path keeps its promises") {
  check_rules_properties<leaps::Rules>();
}

TEST_CASE("alquerque: a jump is compulsory, and its chain is played to the end") {
  CHECK(Trial("alquerque").play("d3-c3").moves() == "b3-d3");
  Trial trial = Trial::with_pieces("alquerque", "W:a1,e1 B:b2,d4,a5", "1 -");
  CHECK(trial.refusal("e1-e2") == "capture is compulsory: play a1-c3");
  CHECK(trial.refusal("e1") == "capture is compulsory: play a1-c3");
  CHECK(trial.play("a1-c3").moves() == "c3-e5");
  CHECK(trial.refusal("stop") == "capture is compulsory: play c3-e5");
  CHECK(trial.refusal("e1-e2") == "only the piece on c3 may go on: play c3-e5");
  CHECK(trial.refusal("c3-c4") == "after a capture, a piece may only go on by capturing again");
  CHECK(trial.play("c3-e5").turn() == 2);
}

TEST_CASE("alquerque: the shorter chain may be chosen") {
  CHECK(Trial::with_pieces("alquerque", "W:a1 B:b2,d4,a2", "1 -").moves() == "a1-a3 a1-c3");
}

TEST_CASE("alquerque: a move off the lines is explained") {
  const Trial trial = Trial::with_pieces("alquerque", "W:b1,c1 B:a5", "1 -");
  CHECK(trial.refusal("b1-c2") == "no line joins b1 and c2");
  CHECK(trial.refusal("b1-d1") == "a piece cannot jump over its own side");
  CHECK(trial.refusal("b1-b3") ==
        "a piece goes to the next point, or jumps the enemy who stands there");
  CHECK(trial.refusal("b1") == "say where the piece on b1 goes: b1-a1, b1-b2");
}

TEST_CASE("alquerque: no retreat after five captures, as the variants allow") {
  const auto trial = [](const char* game) {
    return Trial::with_pieces(game, "W:b3 B:b2,e5", "1 -");
  };
  CHECK(trial("alquerque").moves() == "b3-a3 b3-b4 b3-c3");
  CHECK(trial("alquerque").refusal("b3-b1") ==
        "no piece may jump backward once five pieces are taken");
  CHECK(trial("alquerque+back-captures").moves() == "b3-b1");
  CHECK_FALSE(trial("alquerque+back-captures").play("b3-b1 e5-e4 b1-b2 e4-e3").allows("b2-b1"));
  CHECK(trial("alquerque+standard").play("b3-b1 e5-e4 b1-b2 e4-e3").allows("b2-b1"));
}

TEST_CASE("alquerque: the ban begins in the middle of a chain") {
  // Twenty pieces stand here, and c3-c1 would follow the fifth capture.
  const char* position = "WW.WW/WBBWW/WW.WW/B...B/BBBBB 1 -";
  CHECK(Trial("alquerque+standard", position).play("a1-c3").moves() == "c3-c1");
  Trial trial("alquerque", position);
  CHECK(trial.play("a1-c3").turn() == 2);
  CHECK(trial.notices() ==
        "Five pieces are taken: from now on, no piece may step or jump backward.");
}

TEST_CASE("alquerque: a neglected capture may be huffed, and the huffer then moves") {
  Trial trial("alquerque+huff");
  CHECK(trial.play("d3-c3 d4-d3").notices() ==
        "A capture was neglected, so a piece may be huffed: b3.");
  CHECK(trial.refusal("xa3") == "only a piece that neglected a capture may be huffed: b3");
  CHECK(trial.play("xb3").count("b3") == 0);
  CHECK(trial.turn() == 1);
}

TEST_CASE("alquerque: an offender is huffed where it now stands, and the right lapses") {
  const auto start = [] {
    return Trial::with_pieces("alquerque+huff", "W:a1,e1 B:b2,d4,a5", "1 - -");
  };
  CHECK(start().play("a1-b1").allows("xb1"));
  CHECK(start().play("a1-c3 stop").allows("xc3"));
  CHECK_FALSE(start().play("a1-c3 c3-e5").allows("xe5"));
  CHECK(start().play("a1-c3 stop d4-b2").position().text().ends_with("1 - -"));
}

TEST_CASE("alquerque: a huff may take the last piece, or leave the huffer blocked") {
  CHECK(Trial::with_pieces("alquerque+huff", "W:a1 B:e5", "1 - e5").play("xe5").result() ==
        "p1win");
  Trial trial = Trial::with_pieces("alquerque+huff", "W:a5 B:b5,c5,e1", "1 - e1");
  CHECK(trial.moves() == "xe1");
  CHECK(trial.play("xe1").result() == "p2win");
}

TEST_CASE("alquerque: the last capture wins, a block loses, and armies that have passed draw") {
  CHECK(Trial::with_pieces("alquerque", "W:a1 B:a2", "1 -").play("a1-a3").result() == "p1win");
  CHECK(Trial::with_pieces("alquerque", "W:a5 B:b5,c5", "1 -").reason() == "blocked");
  CHECK(Trial::with_pieces("alquerque", "W:a5,e5 B:a1", "1 -")
            .play("a5-b5 a1-b1 b5-a5 b1-a1 a5-b5 a1-b1 b5-a5 b1-a1")
            .result() == "draw");
}

TEST_CASE("mughal-pathan: only the longest chain is legal, except under standard") {
  const char* pieces = "W:c3,e3 B:c4,c6,e4";
  const Trial trial = Trial::with_pieces("mughal-pathan", pieces, "1 -");
  CHECK(trial.moves() == "c3-c5");
  CHECK(trial.refusal("e3-e5") == "you must take as many as you can, 2 and not 1: play c3-c5");
  CHECK(Trial::with_pieces("mughal-pathan+standard", pieces, "1 -").moves() == "c3-c5 e3-e5");
}

TEST_CASE("mughal-pathan: a banned jump does not lengthen a chain") {
  const char* pieces = "W:c3,a3 B:c4,d4,a4";
  CHECK(Trial::with_pieces("mughal-pathan", pieces, "1 -").moves() == "a3-a5 c3-c5 c3-e5");
  CHECK(Trial::with_pieces("mughal-pathan+back-captures", pieces, "1 -").moves() == "c3-c5");
}

TEST_CASE("mughal-pathan: a shorter chain makes an offender of the piece that had the longest") {
  Trial trial = Trial::with_pieces("mughal-pathan+huff", "W:c3,e3 B:c4,c6,e4", "1 - -");
  CHECK(trial.play("e3-e5").allows("xc3"));
  CHECK_FALSE(trial.allows("xe5"));
}

TEST_CASE("mughal-pathan: the triangles have long steps, and their sides go on into the square") {
  CHECK(Trial::with_pieces("mughal-pathan", "W:a1 B:a9", "1 -").moves() == "a1-b2 a1-c1");
  CHECK(Trial::with_pieces("mughal-pathan", "W:a1,b2 B:c1,c3", "1 -").moves() == "a1-e1 b2-d4");
}

TEST_CASE("awithlaknannai: the boards, and no jump round a tip") {
  CHECK(Trial("awithlaknannai").moves() == "h1-i2 j1-i2 k2-i2");
  CHECK(Trial("awithlaknannai+kolowis").game().board().size() == 47);
  CHECK(Trial::with_pieces("awithlaknannai", "W:b1 B:a2", "1 -").moves() == "b1-c2 b1-d1");
  CHECK(Trial::with_pieces("awithlaknannai+lozenges", "W:b1 B:a2", "1 -").moves() == "b1-c2");
}

TEST_CASE("awithlaknannai: the longest chain is owed, backward too") {
  CHECK(Trial::with_pieces("awithlaknannai", "W:j3 B:i2,f1,l3", "1 -").moves() == "j3-h1");
}

TEST_CASE("awithlaknannai: a huff on the column x is xx2") {
  Trial trial = Trial::with_pieces("awithlaknannai+kolowis+huff", "W:a1 B:x2,a3", "1 - x2");
  CHECK(trial.play("xx2").points_of(Colour::Black) == "a3");
}

}  // namespace
}  // namespace jeux::testing

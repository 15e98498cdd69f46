#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

Trial ashton(std::string_view pieces, std::string_view mover) {
  return Trial::with_pieces("tablut+ashton", pieces, mover);
}

TEST_CASE("tablut, ashton: perft") {
  CHECK(Trial("tablut+ashton").perft(3) == Counts{56, 4408, 248456});
}

TEST_CASE("tablut, ashton: the throne is closed, even to the king") {
  const Trial trial = ashton("K:e4 W:c5 B:a9", "1");
  for (const char* move : {"e4-e5", "e4-e6", "c5-e5", "c5-f5"})
    CHECK(trial.refusal(move) == "no piece may stop on the throne or cross it");
  CHECK(trial.allows("c5-d5"));
}

TEST_CASE("tablut, ashton: a camp is open only to a move that starts in it") {
  const Trial trial = ashton("K:g7 B:a4,b1", "2");
  for (const char* move : {"a4-a5", "a4-a7", "a4-h4", "b1-c1", "b1-b4"}) CHECK(trial.allows(move));
  CHECK(trial.refusal("a4-i4") ==
        "i4 is in a camp, which no piece may enter or cross from outside");
  CHECK(trial.refusal("b1-g1").starts_with("d1 is in a camp"));
  CHECK(ashton("K:d3 B:a9", "1").refusal("d3-d1").starts_with("d1 is in a camp"));
  CHECK_THROWS_WITH(ashton("K:g7 W:b5 B:a9", "1"), doctest::Contains("may enter a camp"));
}

TEST_CASE("tablut, ashton: a soldier is taken against the throne, with the king on it or not") {
  CHECK(ashton("K:e5 W:e4 B:a3", "2").play("a3-e3").count("e4") == 0);
  CHECK(ashton("K:g7 W:a3 B:e4,a9", "1").play("a3-e3").count("e4") == 0);
}

TEST_CASE("tablut, ashton: a soldier is taken against a camp, unless he is in it") {
  CHECK(ashton("K:g7 W:c3 B:d2,e2,d1", "1").play("c3-c2").count("d2") == 0);
  CHECK(ashton("K:g7 W:c3 B:d2,e2,d1", "1").play("c3-d3").count("d2") == 0);
  CHECK(ashton("K:g7 W:c3 B:d1", "1").play("c3-c1").count("d1") == 1);
  CHECK(ashton("K:g7 W:c3 B:e2", "1").play("c3-e3").count("e2") == 1);
  CHECK(ashton("K:g7 W:d2,f3 B:e2,a9", "1").play("f3-f2").count("e2") == 0);
  CHECK(ashton("K:g7 W:c2 B:d3", "1").play("c2-d2").count("d2") == 1);
}

TEST_CASE("tablut, ashton: the king is taken by four, three or two, or against a camp") {
  const auto result = [](const char* pieces, const char* move) {
    return ashton(pieces, "2").play(move).result();
  };
  CHECK(result("K:e5 B:d5,f5,c4", "c4-e4") == "none");
  CHECK(result("K:e5 B:d5,f5,e6,c4", "c4-e4") == "p2win");
  CHECK(result("K:e4 B:d4,f3", "f3-f4") == "none");
  CHECK(result("K:e4 B:d4,e3,f3", "f3-f4") == "p2win");
  CHECK(result("K:c3 B:b3,d7", "d7-d3") == "p2win");
  CHECK(result("K:e3 B:c4", "c4-e4") == "p2win");
  CHECK(result("K:e3 B:e4,e1", "e1-e2") == "p2win");
  CHECK(result("K:e3 B:e1", "e1-e2") == "none");
}

TEST_CASE("tablut, ashton: a camp is no way out, and encirclement ends nothing") {
  CHECK(ashton("K:d3 W:h8 B:b3,g3", "1").play("h8-h7").notices().empty());
  CHECK(ashton("K:c3 B:b3,c2,d3,b4,d4,c9", "2").play("c9-c5").result() == "none");
}

TEST_CASE("tablut, ashton: the second occurrence draws, and no number of quiet turns does") {
  CHECK(Trial("tablut+ashton").play("e3-d3 d1-c1 d3-e3").result() == "none");
  CHECK(Trial("tablut+ashton").play("e3-d3 d1-d2 d3-e3 d2-c2 e3-d3 c2-d2").result() == "draw");

  // White goes round in 7 moves and Black in 8, so their first position comes back after 112 turns.
  const Words white = split("b2-c2 c2-c3 c3-c4 c4-d4 d4-b4 b4-b3 b3-b2");
  const Words black = split("g7-g8 g8-g9 g9-h9 h9-i9 i9-i8 i8-i7 i7-h7 h7-g7");
  Trial trial = ashton("K:e5 W:b2 B:g7", "1");
  for (std::size_t round = 0; round < 56; ++round)
    trial.play(white[round % white.size()]).play(black[round % black.size()]);
  CHECK(trial.reason() == "repetition");
  CHECK(trial.result() == "draw");
}

}  // namespace
}  // namespace jeux::testing

#include "tests/games/families/sowing/pits.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("ayo: perft") {
  CHECK(Trial("ayo").perft(6) == Counts{6, 28, 129, 615, 2917, 13377});
  CHECK(Trial("ayo+yoruba").perft(6) == Counts{6, 28, 132, 624, 2870, 13060});
}

TEST_CASE("ayo: laps follow one another, and the last seed captures at home") {
  Trial trial("ayo");
  CHECK(rows_of(trial.play("A")) == "2,7,0,6,1,6 6,6,0,0,6,6");
  CHECK(trial.count("S") == 2);
}

TEST_CASE("ayo: an endless sowing stops after 1000 laps") {
  Trial trial("ayo");
  CHECK(rows_of(trial.play("C c F d")) == "3,2,0,12,1,2 7,2,1,0,3,2");
  CHECK(rows_of(trial.play("B")) == "1,0,5,2,1,2 1,0,10,5,2,6");
  CHECK(trial.notices() == "An endless sowing: it is stopped after 1000 laps.");
}

TEST_CASE("ayo: a stalled game gives each seat its row") {
  const char* circle = "B d C c D b E a E b D c C d B e A e";
  Trial trial("ayo", "1,1,1,0,1,0 1,0,1,0,0,0 21,21 1");
  CHECK(trial.play(circle).result() == "none");
  CHECK(trial.play(circle).reason() == "repetition");
  CHECK(trial.position().score() == std::vector{25, 23});
}

TEST_CASE("ayo: a lone seed is captured, but not under yoruba") {
  const char* position = "1,0,0,0,0,0 1,0,0,0,0,0 23,23 1";
  CHECK(Trial("ayo", position).play("A").count("S") == 24);
  CHECK(Trial("ayo+yoruba", position).play("A").count("S") == 23);
}

TEST_CASE("ayo: the twelfth seed falls in the emptied pit, but not under yoruba") {
  const char* position = "12,0,0,0,0,0 0,0,0,0,0,0 18,18 1";
  CHECK(rows_of(Trial("ayo", position).play("A")) == "0,1,1,1,1,1 1,1,1,1,1,0");
  CHECK(Trial("ayo+yoruba", position).play("A").notices().empty());
  CHECK(Trial("ayo+yoruba", position).play("A").position().frames()[12].focus == 1);
}

TEST_CASE("ayo: an empty row passes until the board is empty") {
  Trial trial("ayo", "0,0,0,0,0,0 1,0,0,0,0,0 24,23 1");
  CHECK(trial.refusal("A") == "you have no move, and must pass");
  CHECK(trial.play("pass a").reason() == "board emptied");
  CHECK(trial.result() == "draw");
}

TEST_CASE("ayo: yoruba feeds an empty row, and ends when it cannot") {
  const char* position = "1,0,0,0,0,1 0,0,0,0,0,0 23,23 1";
  CHECK(Trial("ayo", position).moves() == "A F");
  CHECK(Trial("ayo+yoruba", position).moves() == "F");
  CHECK(Trial("ayo+yoruba", "1,0,0,0,0,0 0,0,0,0,0,0 24,23 1").play("A").result() == "p1win");
}

}  // namespace
}  // namespace jeux::testing

#include "games/families/senet/rules.hpp"
#include "tests/support/odds.hpp"
#include "tests/support/rules_properties.hpp"

namespace jeux::testing {
namespace {

/// White is to play a throw.
Trial senet_with(std::initializer_list<int> white, std::initializer_list<int> black, int thrown,
                 std::string_view game = "senet") {
  std::string squares(senet::square_count, '.');
  for (const int square : white) squares[square - 1] = 'W';
  for (const int square : black) squares[square - 1] = 'B';
  return Trial(game, squares + " 1 " + std::to_string(thrown));
}

constexpr std::string_view kendall = "senet+kendall";

TEST_CASE("senet: the fast path keeps its promises") {
  check_rules_properties<senet::Rules>();
}

TEST_CASE("senet: perft") {
  CHECK(Trial("senet").perft(6) == Counts{5, 24, 120, 505, 2525, 9949});
}

TEST_CASE("senet: the sticks fall by their odds, and no other throw is taken") {
  check_throws("senet", stick_odds);
  CHECK(Trial("senet").refusal("6") == "the sticks are to be thrown: they give 1, 2, 3, 4 or 5");
  CHECK(Trial("senet").play("@3").position().scene(0).thrown->faces == std::vector{1, 1, 1, 0});
  CHECK(Trial("senet").play("@5").position().scene(0).thrown->faces == std::vector{0, 0, 0, 0});
}

TEST_CASE("senet: a count turns back at 26 and at the way out") {
  CHECK(senet_with({24, 29}, {1}, 5).moves() == "24-23 29-28");
  CHECK(senet_with({28, 30}, {1}, 3).moves() == "28-off 30-29");
  Trial trial = senet_with({24}, {1}, 5);
  CHECK(trial.play("24-23").notices().starts_with("Every piece must stop on 26"));
  CHECK(trial.position().last_way().points == Line{23, 24, 25, 24, 23, 22});
}

TEST_CASE("senet: a count ends neither on an own piece nor where it began") {
  const Trial trial = senet_with({3, 5, 25}, {1}, 2);
  CHECK(trial.moves() == "5-7");
  CHECK(trial.refusal("3-5") == "the count ends on your own piece, on 5");
  CHECK(trial.refusal("25-27") == "the count would turn back and end where it began");
  CHECK(trial.refusal("5-8") == "with a throw of 2, that piece plays 5-7");
  CHECK(trial.refusal("5").empty());
}

TEST_CASE("senet: a piece that is hit takes the mover's square, even further on") {
  CHECK(senet_with({3}, {5}, 2).play("3-5").points_of(Colour::Black) == "3 off");
  CHECK(senet_with({24}, {23}, 5).play("24-23").points_of(Colour::Black) == "24 off");
}

TEST_CASE("senet: only the foremost piece of a file can be hit") {
  CHECK(senet_with({1}, {3, 4, 5}, 3).refusal("1-4") ==
        "the piece on 4 is protected by its neighbour");
  CHECK(senet_with({1}, {3, 4, 5}, 4).moves() == "1-5");
}

TEST_CASE("senet: the water is compulsory, and sends a piece to the first empty square") {
  Trial trial = senet_with({26}, {1, 2, 4}, 1);
  CHECK(trial.moves() == "26-27");
  CHECK(trial.play("26-27").notices() ==
        "The water sends the piece back to 3. White throws again.");
  CHECK(senet_with({30}, {2}, 5).play("30-27").count("1") == 1);
}

TEST_CASE("senet: a 1 or a 5 gives another throw, after a pass too") {
  CHECK(senet_with({1}, {2, 3}, 1).play("pass @2").turn() == 1);
  CHECK(senet_with({1}, {9}, 5).play("1-6 @2").turn() == 1);
  CHECK(senet_with({1}, {9}, 4).play("1-5 @2").turn() == 2);
}

TEST_CASE("senet: the last piece off wins") {
  CHECK(senet_with({26}, {1}, 5).play("26-off").result() == "p1win");
}

TEST_CASE("senet: under Kendall's rules nothing turns back") {
  const Trial trial = senet_with({24, 26, 28, 29}, {1}, 3, kendall);
  CHECK(trial.moves() == "28-off");
  CHECK(trial.refusal("24-25") == "every piece must stop on 26, by an exact throw");
  CHECK(senet_with({28}, {1}, 1, kendall).moves() == "pass");
}

TEST_CASE("senet: under Kendall's rules pairs protect and three block") {
  CHECK(senet_with({1}, {3, 4}, 3, kendall).moves() == "pass");
  CHECK(senet_with({1, 2}, {3, 4, 5}, 5, kendall).refusal("1-6") ==
        "a piece cannot pass three enemies in a row");
  CHECK(senet_with({2}, {3, 4}, 4, kendall).play("2-6 @1").turn() == 1);
}

TEST_CASE("senet: under Kendall's rules the water leads to 15 or just before") {
  CHECK(senet_with({26}, {1}, 1, kendall).play("26-27").count("15") == 1);
  CHECK(senet_with({26}, {14, 15}, 1, kendall).play("26-27").count("13") == 1);
}

TEST_CASE("senet: a position that cannot be is refused") {
  CHECK_THROWS_WITH(senet_with({27}, {1}, 1), "bad position: no piece stays in the water");
  CHECK_THROWS_WITH(senet_with({2}, {1}, 8), "bad position: this game has no such throw");
}

}  // namespace
}  // namespace jeux::testing

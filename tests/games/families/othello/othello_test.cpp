#include <set>

#include "base/error.hpp"
#include "games/families/othello/rules.hpp"
#include "tests/support/rules_properties.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

using othello::Squares;

/// From the first squares of the board; the rest are empty.
Trial othello_from(std::string squares, const char* mover) {
  std::erase(squares, ' ');
  squares.resize(othello::square_count, '-');
  return Trial("othello", squares + " " + mover);
}

/// The rule as it is worded, square by square.
Squares flips_by_walking(const std::vector<Line>& rays, Squares own, Squares enemy) {
  Squares flipped = 0;
  for (const Line& ray : rays) {
    const auto end = std::ranges::find_if(ray, [&](Point each) { return !contains(enemy, each); });
    if (end != ray.end() && contains(own, *end)) flipped |= set_of<Squares>(Line(ray.begin(), end));
  }
  return flipped;
}

TEST_CASE("othello: the fast path keeps its promises") {
  check_rules_properties<othello::Rules>();
}

TEST_CASE("othello: perft") {
  CHECK(Trial("othello").perft(9) == Counts{4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288});
}

TEST_CASE("othello: the vector and the portable code agree with a walk along each line") {
  const Board board = Board::grid(othello::side, othello::side, Diagonals::All);
  std::vector<std::vector<Line>> rays(board.size());
  for (int square = 0; square < board.size(); ++square) rays[square] = board.rays(square);
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    // Boards that are mostly the enemy's have the longest runs.
    Squares enemy = random.next();
    for (int more = 0; more < trial % 3; ++more) enemy |= random.next();
    const Squares own = random.next() & ~enemy;
    Squares legal = 0;
    for (const Point square : Points(~(own | enemy))) {
      const Squares flipped = flips_by_walking(rays[square], own, enemy);
      REQUIRE(othello::flips(own, enemy, square) == flipped);
      REQUIRE(othello::portable::flips(own, enemy, square) == flipped);
      if (flipped != 0) legal |= bit<Squares>(square);
    }
    REQUIRE(othello::legal_squares(own, enemy) == legal);
    REQUIRE(othello::portable::legal_squares(own, enemy) == legal);
  }
}

TEST_CASE("othello: the start, in the usual notation") {
  const Trial trial("othello");
  CHECK(trial.position().text() ==
        std::string(27, '-') + "OX------XO" + std::string(27, '-') + " X");
  CHECK(trial.moves() == "c4 d3 e6 f5");
  CHECK_THROWS_WITH_AS(othello_from("XO", "1"), "bad position: the seat to move is X or O", Error);
}

TEST_CASE("othello: a disc must flip something") {
  const Trial trial("othello");
  CHECK(trial.refusal("a1") == "a disc on a1 would flip nothing: it must touch an enemy disc");
  CHECK(trial.refusal("c3").starts_with("a disc on c3 would flip nothing: it must close a line"));
  CHECK(trial.refusal("d4") == "d4 is occupied");
  CHECK(trial.refusal("pass").starts_with("you cannot pass"));
}

TEST_CASE("othello: every closed line is flipped, and flipped discs flip nothing") {
  Trial trial = othello_from("-OOX---- O-O----- X-X-----", "X");
  CHECK(trial.play("a1").points_of(Colour::White) == "c2");
  CHECK(trial.position().report(every_seat).words == "a1, flipping b1, c1, a2");
  CHECK(trial.position().frames().size() == 3);
}

TEST_CASE("othello: a seat with no square passes") {
  Trial trial = othello_from("XO------ -------- XO", "X");
  CHECK(trial.play("c1").notices() == "White: no disc can be flipped, so the turn must be passed.");
  CHECK(trial.moves() == "pass");
  CHECK(trial.play("pass").moves() == "c3");
}

TEST_CASE("othello: a shortest game ends with no pass, and the empty squares go to the winner") {
  Trial trial("othello");
  CHECK(trial.play("d3 c3 b3 d2 e1 d6 d7 e3 f4").result() == "p1win");
  CHECK(trial.position().scene(every_seat).tallies[0].count == 13);
  CHECK(trial.position().score() == std::vector{64, 0});
  CHECK(othello_from("X-OO", "X").position().score() == std::vector{1, 63});
}

TEST_CASE("othello: equal numbers draw") {
  const Trial trial = othello_from("X------O", "O");
  CHECK(trial.result() == "draw");
  CHECK(trial.position().score() == std::vector{32, 32});
}

TEST_CASE("othello: a shape has one number wherever it lies") {
  const othello::Patterns patterns;
  const auto shapes = [&](Squares first, Squares second) {
    std::vector<int> numbers;
    patterns.list(first, second, [&](int number) { numbers.push_back(number); });
    // The first sixteen are the discs themselves.
    return std::multiset<int>(numbers.begin() + 16, numbers.end());
  };
  Random random(2);
  const Squares black = random.next() & random.next();
  const Squares white = random.next() & ~black;
  CHECK(shapes(black, white) != shapes(white, black));
  for (const Symmetry& symmetry : Board::grid(othello::side, othello::side).symmetries()) {
    const auto turned = [&](Squares set) {
      Squares image = 0;
      for (const Point square : Points(set)) image |= bit<Squares>(symmetry[square]);
      return image;
    };
    CHECK(shapes(turned(black), turned(white)) == shapes(black, white));
  }
}

}  // namespace
}  // namespace jeux::testing

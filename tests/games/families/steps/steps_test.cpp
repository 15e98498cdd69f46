#include <map>
#include <set>

#include "base/error.hpp"
#include "games/families/steps/rules.hpp"
#include "tests/support/rules_properties.hpp"
#include "tests/support/slow_solver.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("steps: the fast path keeps its promises") {
  check_rules_properties<steps::Rules>();
}

TEST_CASE("mu-torere: only a piece beside an enemy enters the putahi, and it leaves for any tip") {
  Trial trial("mu-torere");
  CHECK(trial.moves() == "a2-b2 c3-b2");
  CHECK(trial.refusal("a3-b2") == "only a piece next to an enemy may enter the putahi");
  CHECK(trial.play("a2-b2 a1-a2").moves() == "b2-a1");
}

TEST_CASE("mu-torere: a blocked side loses") {
  const Trial trial = Trial::with_pieces("mu-torere", "B:b2,a1,a3,c2 W:b3,c3,c1,b1", "2");
  CHECK(trial.result() == "p1win");
  CHECK(trial.reason() == "blocked");
}

TEST_CASE("mu-torere: the hundredth turn draws") {
  CHECK(Trial("mu-torere", "WWW/B.W/BBB 1 99").play("a2-b2").result() == "draw");
}

TEST_CASE("mu-torere: the published counts of positions") {
  const Trial trial("mu-torere");
  const SlowSolution solution = solve_slowly(trial.position());
  std::map<Verdict, int> totals;
  std::set<std::string> classes;
  for (const auto& [text, verdict] : solution.verdicts) {
    ++totals[verdict];
    // The ring has sixteen symmetries, twice as many as the grid that it is set on.
    std::string ring;
    for (const int index : {0, 1, 2, 6, 10, 9, 8, 4}) ring += text[index];
    std::string least = ring;
    for (int turn = 0; turn < 8; ++turn) {
      std::ranges::rotate(ring, ring.begin() + 1);
      least = std::min({least, ring, std::string(ring.rbegin(), ring.rend())});
    }
    classes.insert(least + text.back());
  }
  CHECK(totals[Verdict::Win] == 208);
  CHECK(totals[Verdict::Loss] == 128);
  CHECK(totals[Verdict::Draw] == 844);
  CHECK(classes.size() == 86);
  CHECK(solution.start == Verdict::Draw);
}

TEST_CASE("five-field-kono: fifteen first moves, and none backward") {
  Trial trial("five-field-kono");
  CHECK(trial.perft(1) == Counts{15});
  CHECK(trial.position().score() == std::vector{9, 9});
  CHECK(trial.play("b1-c2 b5-b4").allows("c2-b2"));
  CHECK(trial.refusal("c2-b1") == "a piece may not go backward, straight or diagonally");
}

TEST_CASE("five-field-kono: seven pieces in the enemy's home win") {
  Trial trial =
      Trial::with_pieces("five-field-kono", "W:a5,b5,c5,d5,e5,a4,d4 B:a1,b1,c1,d1,e1,a2,c3", "1");
  CHECK(trial.play("d4-e4").reason() == "all pieces across");
  CHECK(trial.position().score().front() == 33);
}

TEST_CASE("five-field-kono: a blocked side passes") {
  Trial trial =
      Trial::with_pieces("five-field-kono", "W:a5,b5,c5,d5,e5,a4,b4 B:c4,a1,b1,c1,d1,e1,a2", "1");
  CHECK(trial.moves() == "pass");
  CHECK(trial.play("pass").turn() == 2);
}

TEST_CASE("five-field-kono: a stalled race goes to the higher advance") {
  CHECK(Trial("five-field-kono").play("a2-b2 a4-b4 b2-a2 b4-a4 a2-b2 a4-b4 b2-a2 b4-a4").result() ==
        "draw");
  const char* const pieces = "W:a1,b1,c1,d1,e1,a2,e3 B:a5,b5,c5,d5,e5,a4,e4";
  CHECK(Trial::with_pieces("five-field-kono", pieces, "2 29").play("a4-b4").result() == "p1win");
  CHECK(Trial::with_pieces("five-field-kono", pieces, "2 29").play("a4-b3").result() == "none");
}

TEST_CASE("five-field-kono: under diagonal, pieces go back, and only a new record is progress") {
  Trial trial("five-field-kono+diagonal");
  CHECK(trial.refusal("c1-c2") == "a piece moves one step, and only diagonally");
  CHECK(trial.play("b1-c2 b5-c4 c2-b1 c4-b5 b1-c2").position().text().ends_with(" 2 10,10 3"));
  CHECK(trial.play("b5-c4 c2-b1 c4-b5").reason() == "repetition");
}

TEST_CASE("steps: impossible positions are refused") {
  CHECK_THROWS_AS(Trial::with_pieces("mu-torere", "B:a1 W:c3", "1"), Error);
  CHECK_THROWS_AS(Trial("five-field-kono+diagonal", "WWWWW/W...W/...../B...B/BBBBB 1 8,9"), Error);
}

}  // namespace
}  // namespace jeux::testing

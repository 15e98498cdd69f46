#include <map>

#include "base/error.hpp"
#include "games/families/lines/rules.hpp"
#include "tests/support/rules_properties.hpp"
#include "tests/support/slow_solver.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("lines: the fast path keeps its promises") {
  check_rules_properties<lines::Rules>();
}

void count_results(Position& position, std::map<std::string, int>& results) {
  if (position.outcome().over()) ++results[position.game().result_token(position.outcome())];
  for (const Action action : position.actions()) {
    position.play(action);
    count_results(position, results);
    position.undo();
  }
}

TEST_CASE("luk-tsut-qi: the counts of noughts and crosses") {
  const Trial trial("luk-tsut-qi");
  CHECK(trial.perft(9) == Counts{9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872});
  std::map<std::string, int> results;
  count_results(trial.position(), results);
  CHECK(results["p1win"] == 131184);
  CHECK(results["p2win"] == 77904);
  CHECK(results["draw"] == 46080);
}

TEST_CASE("luk-tsut-qi: only three pieces with an open centre are a forced win") {
  const auto value = [](const char* game) { return solve_slowly(Trial(game).position()).start; };
  CHECK(value("luk-tsut-qi") == Verdict::Draw);
  CHECK(value("luk-tsut-qi+three-pieces") == Verdict::Win);
  CHECK(value("luk-tsut-qi+three-pieces+no-centre-first") == Verdict::Draw);
}

TEST_CASE("luk-tsut-qi: the piece that fills the board may win") {
  CHECK(Trial("luk-tsut-qi").play("a1 b1 c1 a2 b2 c2 b3 a3 c3").result() == "p1win");
  CHECK(Trial("luk-tsut-qi").play("a1 b2 c1 b1 b3 a2 c2 c3 a3").reason() == "full board");
}

TEST_CASE("luk-tsut-qi: no-centre-first bars only the first action") {
  Trial trial("luk-tsut-qi+no-centre-first");
  CHECK(trial.refusal("b2") == "the game may not open on the centre");
  CHECK(trial.play("a1").allows("b2"));
}

TEST_CASE("luk-tsut-qi: three pieces move along the lines") {
  Trial trial = Trial::with_pieces("luk-tsut-qi+three-pieces", "W:a1,a2,c3 B:a3,b3,c1", "1");
  CHECK(trial.allows("a1-b2"));
  CHECK(trial.refusal("a2-b1") == "a piece moves to the next point along a line");
  CHECK(trial.play("a2-b2").notices() == "The winning line: a1, b2, c3.");
}

TEST_CASE("tonkin: 45 points on 24 lines, with 100 pairs of neighbours") {
  const Trial trial("tonkin");
  const Board& board = trial.game().board();
  std::size_t steps = 0;
  for (int point = 0; point < board.size(); ++point) steps += board.neighbours(point).size();
  CHECK(trial.perft(2) == Counts{45, 45 * 44});
  CHECK(board.lines().size() == 24);
  CHECK(steps == 2 * 100);
}

TEST_CASE("tonkin: a whole line wins, and part of one does not") {
  CHECK(Trial("tonkin").play("a4 g7 b2 g4 d1").result() == "p1win");
  Trial diagonal("tonkin");
  CHECK(diagonal.play("a1 g1 b2 g4 d4 a7 g7 m7 j10 g13 l12 d7").result() == "none");
  CHECK(diagonal.play("m13").reason() == "full line");
}

TEST_CASE("tonkin: a line may be moved into") {
  Trial trial = Trial::with_pieces(
      "tonkin", "W:a4,b2,g1,g7,j7,m7,c9,e11,i11,k9 B:a13,g13,m13,m1,j4,h4,f4,d7,d10,j10", "1");
  CHECK(trial.allows("g7-h10"));
  CHECK(trial.play("g1-d1").result() == "p1win");
}

TEST_CASE("lines: impossible positions are refused") {
  CHECK_THROWS_AS(Trial::with_pieces("tonkin", "W:a1,g7", "2"), Error);
  CHECK_THROWS_AS(Trial::with_pieces("luk-tsut-qi", "W:a1,b1,c1 B:a2,b2,c3", "1"), Error);
}

}  // namespace
}  // namespace jeux::testing

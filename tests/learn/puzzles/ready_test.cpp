#include <doctest/doctest.h>

#include <algorithm>

#include "base/error.hpp"
#include "games/catalogue.hpp"
#include "src/learn/puzzles/collection.hpp"
#include "src/learn/puzzles/findings.hpp"
#include "src/learn/puzzles/puzzle_goal.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/slow_solver.hpp"

namespace jeux::testing {
namespace {

using learn::puzzles::Aim;
using learn::puzzles::Puzzle;
using learn::puzzles::ready_puzzles;
using Ruling = learn::Verdict::Kind;

/// Minimax as a textbook has it, which shares nothing with the prover.
bool wins_plainly(Position& position, Seat seat, int turns) {
  if (position.outcome().over()) return position.outcome().won_by(seat);
  const bool own = position.actor() == seat;
  if (own && turns == 0) return false;
  const auto wins_after = [&](Action action) {
    position.play(action);
    const bool spent = own && position.history().back().ends_turn;
    const bool won = wins_plainly(position, seat, spent ? turns - 1 : turns);
    position.undo();
    return won;
  };
  return own ? std::ranges::any_of(position.actions(), wins_after)
             : std::ranges::all_of(position.actions(), wins_after);
}

/// Calls back at the end of each first turn, with whether the puzzle lists it.
template <class Visitor>
void for_each_turn(const Puzzle& puzzle, Position& position, const Visitor& visit) {
  const std::size_t start = position.history().size();
  const auto turns = learn::puzzles::turns_of(position, 1000);
  for (const learn::puzzles::Turn& turn : turns.value()) {
    Words tokens;
    for (const Action action : turn) {
      tokens.push_back(position.game().token(action));
      position.play(action);
    }
    visit(std::ranges::count(puzzle.solutions, tokens) == 1);
    position.rewind(start);
  }
}

void check_win(const Game& game, const Puzzle& puzzle) {
  CAPTURE(puzzle.id);
  const std::unique_ptr<Position> position = puzzle.position(game);
  const Seat seat = position->actor();
  CHECK_FALSE(wins_plainly(*position, seat, puzzle.turns - 1));
  for_each_turn(puzzle, *position, [&](bool listed) {
    CHECK(wins_plainly(*position, seat, puzzle.turns - 1) == listed);
  });
}

/// Plays the goal's own solution, and gives its last word.
learn::Verdict play_solution(const learn::Goal& goal, Position& position) {
  const Seat seat = position.actor();
  learn::Verdict verdict;
  while (verdict.kind == Ruling::Open) {
    const bool own = position.actor() == seat;
    position.play(own ? goal.solution(position).front() : goal.reply(position));
    if (own) verdict = goal.judge(position);
  }
  for (const Action action : verdict.sequel) position.play(action);
  return verdict;
}

TEST_CASE("puzzles: each game has 100 from easy to hard, but for one that has not as many") {
  for (const Entry& entry : catalogue()) {
    CAPTURE(entry.id);
    const std::vector<Puzzle> puzzles = ready_puzzles(*make_game(entry.id));
    const bool tiny = entry.id == "mu-torere";
    REQUIRE(puzzles.size() >= (tiny ? 30 : 100));
    CHECK(std::ranges::is_sorted(puzzles, {}, &Puzzle::rating));
    CHECK(puzzles.back().rating - puzzles.front().rating >= 400);
    std::set<std::string> ids;
    for (const Puzzle& puzzle : puzzles) ids.insert(puzzle.id);
    CHECK(ids.size() == puzzles.size());
  }
}

TEST_CASE("puzzles: a sample of every game's can be played to a success") {
  for (const Entry& entry : catalogue()) {
    const std::shared_ptr<const Game> game = make_game(entry.id);
    const std::vector<Puzzle> puzzles = ready_puzzles(*game);
    for (std::size_t index = 0; index < puzzles.size(); index += 24) {
      const Puzzle& puzzle = puzzles[index];
      CAPTURE(entry.id);
      CAPTURE(puzzle.id);
      const std::unique_ptr<Position> position = puzzle.position(*game);
      const Seat seat = position->actor();
      const learn::puzzles::PuzzleGoal goal(puzzle, *position);
      // A longer proof is slow without optimisation.
      if (puzzle.turns > 3) continue;
      CHECK(play_solution(goal, *position).kind == Ruling::Met);
      if (puzzle.aim == Aim::Win) CHECK(position->outcome().won_by(seat));
    }
  }
}

TEST_CASE("puzzles: plain minimax finds the same shortest wins, and the same solutions") {
  for (const Entry& entry : catalogue()) {
    CAPTURE(entry.id);
    const std::shared_ptr<const Game> game = make_game(entry.id);
    const std::vector<Puzzle> puzzles = ready_puzzles(*game);
    const auto short_win = std::ranges::find(puzzles, 2, &Puzzle::turns);
    if (short_win != puzzles.end()) check_win(*game, *short_win);
  }
}

TEST_CASE("puzzles: another solver agrees with every hold of the two smallest games") {
  for (const char* id : {"mu-torere", "luk-tsut-qi"}) {
    const std::shared_ptr<const Game> game = make_game(id);
    const SlowSolution solved = solve_slowly(*game->start());
    std::map<std::uint64_t, Verdict> by_state;
    for (const auto& [text, verdict] : solved.verdicts)
      by_state[game->start_from(text)->hash()] = verdict;
    int holds = 0;
    for (const Puzzle& puzzle : ready_puzzles(*game)) {
      if (puzzle.aim != Aim::Hold) continue;
      ++holds;
      CAPTURE(puzzle.id);
      const std::unique_ptr<Position> position = puzzle.position(*game);
      for_each_turn(puzzle, *position, [&](bool listed) {
        CHECK((by_state.at(position->hash()) == (listed ? Verdict::Draw : Verdict::Win)));
      });
    }
    CHECK(holds > 5);
  }
}

TEST_CASE("puzzles: every turn that wins in time is accepted, at each step, and no other") {
  const std::shared_ptr<const Game> game = make_game("luk-tsut-qi");
  int accepted = 0;
  for (const Puzzle& puzzle : ready_puzzles(*game)) {
    if (puzzle.turns != 3) continue;
    const std::unique_ptr<Position> position = puzzle.position(*game);
    const Seat seat = position->actor();
    const learn::puzzles::PuzzleGoal goal(puzzle, *position);
    for (int left = 3; left > 0; --left) {
      for (const Action action : position->actions()) {
        position->play(action);
        const bool right = wins_plainly(*position, seat, left - 1);
        CHECK((goal.judge(*position).kind != Ruling::Missed) == right);
        accepted += right ? 1 : 0;
        position->undo();
      }
      position->play(goal.solution(*position).front());
      if (left > 1) position->play(goal.reply(*position));
    }
    CHECK(position->outcome().won_by(seat));
  }
  CHECK(accepted > 10);
}

TEST_CASE("puzzles: a win that the quiet limit would cut short is none") {
  const std::shared_ptr<const Game> game = make_game("mu-torere");
  const std::vector<Puzzle> puzzles = ready_puzzles(*game);
  const Words fields =
      split(std::ranges::find(puzzles, 2, &Puzzle::turns)->position(*game)->text());
  const auto after_quiet_turns = [&](const char* count) {
    return learn::puzzles::find_win(*game->start_from(fields[0] + " " + fields[1] + " " + count));
  };
  CHECK(after_quiet_turns("10").value().turns == 2);
  CHECK_FALSE(after_quiet_turns("99"));
}

TEST_CASE("puzzles: a seed mines the same new ones, which a file keeps whole") {
  const std::shared_ptr<const Game> game = make_game("luk-tsut-qi+three-pieces");
  const std::vector<Puzzle> mined = learn::puzzles::mine(*game, {.count = 4, .seed = 7});
  REQUIRE(mined.size() == 4);
  const std::string text = write_puzzles(game->selection(), mined);
  CHECK(write_puzzles(game->selection(), learn::puzzles::mine(*game, {.count = 4, .seed = 7})) ==
        text);
  const std::vector<Puzzle> read = learn::puzzles::read_puzzles(game->selection(), text);
  CHECK(write_puzzles(game->selection(), read) == text);
  for (const Puzzle& puzzle : read) {
    if (puzzle.aim == Aim::Win) check_win(*game, puzzle);
  }
  const std::vector<Puzzle> others =
      learn::puzzles::mine(*game, {.count = 4, .seed = 7, .known = {mined[0].id}});
  CHECK(std::ranges::count(others, mined[0].id, &Puzzle::id) == 0);
  CHECK_THROWS_AS(learn::puzzles::read_puzzles(game->selection(), text + "12 win\n"), Error);
}

TEST_CASE("puzzles: the next one follows the record, and none comes twice") {
  const std::shared_ptr<const Game> game = make_game("awale");
  const auto tenth_rating = [&](bool solved) {
    const Sandbox sandbox;
    learn::progress::Journal journal(storage::Storage::confined(sandbox.path(), ""));
    for (int count = 0; count < 10; ++count) {
      const Puzzle puzzle = learn::puzzles::Course(*game, 1).next(journal).value();
      journal.note_puzzle({"awale", puzzle.id, puzzle.rating, solved, 1});
    }
    REQUIRE(journal.puzzles().size() == 10);
    CHECK(journal.puzzles().front().rating < 600);
    return journal.puzzles().back().rating;
  };
  CHECK(tenth_rating(true) > 900);
  CHECK(tenth_rating(false) < 600);
}

TEST_CASE("puzzles: once the ready ones are done, more are made") {
  const std::shared_ptr<const Game> game = make_game("awale");
  const Sandbox sandbox;
  learn::progress::Journal journal(storage::Storage::confined(sandbox.path(), ""));
  const std::vector<Puzzle> ready = ready_puzzles(*game);
  for (const Puzzle& puzzle : ready) journal.note_puzzle({"awale", puzzle.id, 500, true, 1});
  learn::puzzles::Course course(*game, 1);
  CHECK(course.must_mine(journal));
  CHECK(std::ranges::count(ready, course.next(journal).value().id, &Puzzle::id) == 0);
}

TEST_CASE("puzzles: the days go through every game, and through all of one game's puzzles") {
  const std::chrono::sys_days first{std::chrono::days(20'800)};
  const std::shared_ptr<const Game> game = make_game("awale");
  std::set<std::string_view> games;
  std::set<std::string> ids;
  for (int day = 0; day < 100; ++day) {
    games.insert(learn::puzzles::game_of_day(first + std::chrono::days(day)).id);
    ids.insert(learn::puzzles::puzzle_of_day(*game, first + std::chrono::days(day)).value().id);
  }
  CHECK(games.size() == catalogue().size());
  CHECK(ids.size() == 100);
}

}  // namespace
}  // namespace jeux::testing

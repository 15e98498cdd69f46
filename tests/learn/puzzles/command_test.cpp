#include <doctest/doctest.h>

#include <algorithm>

#include "games/catalogue.hpp"
#include "src/learn/puzzles/collection.hpp"
#include "src/learn/puzzles/puzzle_goal.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {
namespace {

/// A ready win in two turns of one action, with a wrong first move.
struct WinInTwo {
  WinInTwo() {
    const std::shared_ptr<const Game> game = make_game("luk-tsut-qi");
    const auto puzzles = learn::puzzles::ready_puzzles(*game);
    const auto& puzzle = *std::ranges::find(puzzles, 2, &learn::puzzles::Puzzle::turns);
    const std::unique_ptr<Position> position = puzzle.position(*game);
    const learn::puzzles::PuzzleGoal goal(puzzle, *position);
    options = "--game luk-tsut-qi --id " + puzzle.id;
    for (const std::string& token : position->tokens()) {
      if (std::ranges::count(puzzle.solutions, Words{token}) == 0) wrong = token;
    }
    first = puzzle.solutions[0][0];
    position->play(*position->find(first));
    position->play(goal.reply(*position));
    second = game->token(goal.solution(*position).front());
  }

  std::string options;
  std::string wrong;
  std::string first;
  std::string second;
};

TEST_CASE("puzzle: on the full screen, a wrong try is refuted and the right ones are played out") {
  const WinInTwo puzzle;
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux puzzle --no-animation " + puzzle.options, 100, 30);
  tmux.expect("win in 2 moves");
  tmux.enter(puzzle.wrong);
  tmux.expect("Not quite. That does not win");
  tmux.press("Enter");
  tmux.expect_gone("Not quite");
  tmux.enter(puzzle.first);
  tmux.expect("Now win in 1 move");
  tmux.enter(puzzle.second);
  tmux.expect("Well done");
  CHECK(mentions(sandbox.read("state/jeux/progress.txt"), "missed"));
  tmux.press("Enter");
  tmux.expect("Puzzle 2");
  tmux.press("F9");
  tmux.expect("Start here");
}

TEST_CASE("puzzle: in line mode, a success is noted under the person's name") {
  const WinInTwo puzzle;
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux puzzle --user Zoé " + puzzle.options,
                              puzzle.first + "\n" + puzzle.second + "\n");
  CHECK(ran.status == 0);
  CHECK(mentions(ran.out, "\nWell done"));
  CHECK(mentions(sandbox.read("state/jeux/users/Zoé/progress.txt"), "solved"));
  CHECK(mentions(sandbox.run("jeux puzzle --user Zoé --lang fr").out, "Problème 2"));
}

TEST_CASE("puzzle: a visitor to the kiosk may solve them, but name no file") {
  const WinInTwo puzzle;
  const Sandbox sandbox;
  const auto visit = [&](const std::string& command, const std::string& input = "") {
    return sandbox.run("SSH_ORIGINAL_COMMAND='" + command + "' jeux --kiosk --user ali", input);
  };
  CHECK(mentions(visit("puzzle " + puzzle.options, puzzle.first + "\n" + puzzle.second + "\n").out,
                 "Well done"));
  CHECK(mentions(visit("progress").out, "1/1"));
  CHECK(mentions(visit("", "pupils\n").out, "Only your own"));
  for (const char* refused :
       {"puzzle --mine here", "puzzle awale --sheet 4", "puzzle --user zoe", "progress --pupils"})
    CHECK(visit(refused).status == 2);
}

TEST_CASE("puzzle: an export is repeatable, and the day's is the same in every zone") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux puzzle --game awale --export 30 --seed 4");
  CHECK(split(ran.out, "\n").size() == 30);
  CHECK(mentions(ran.out, R"("game":"awale","variants":[],"moves":[")"));
  CHECK(mentions(ran.out, R"("solutions":[[")"));
  CHECK(mentions(ran.out, R"("turns":)"));
  CHECK(sandbox.run("jeux puzzle --game awale --export 30 --seed 4").out == ran.out);
  CHECK(sandbox.run("jeux puzzle --game awale --export 30 --seed 5").out != ran.out);
  CHECK(mentions(sandbox.run("jeux puzzle --game mu-torere --export 90").err, "has only"));

  const auto day = learn::puzzles::today();
  const std::string east = sandbox.run("TZ=EAST-14 jeux puzzle --daily --export 1").out;
  const std::string west = sandbox.run("TZ=WEST+12 jeux puzzle --daily --export 1").out;
  CHECK(mentions(east, "solutions"));
  if (day == learn::puzzles::today()) CHECK(east == west);
}

TEST_CASE("puzzle: a sheet has its answers apart") {
  const WinInTwo puzzle;
  const Sandbox sandbox;
  CHECK(sandbox.run("jeux puzzle --game toc --sheet 5 --format svg --out class").out ==
        "class/toc-puzzles-1.svg\nclass/toc-puzzles-2.svg\nclass/toc-answers.svg\n");
  CHECK(mentions(sandbox.read("class/toc-puzzles-2.svg"), "Your cards"));
  sandbox.run("jeux puzzle --sheet 1 --format svg " + puzzle.options);
  const std::string answer = puzzle.first + ", and then";
  CHECK(mentions(sandbox.read("luk-tsut-qi-answers.svg"), answer));
  CHECK_FALSE(mentions(sandbox.read("luk-tsut-qi-puzzles.svg"), answer));
}

TEST_CASE("puzzle: mining leaves the games that are done, and wrong usage exits 2") {
  const Sandbox sandbox;
  sandbox.write("ready/awale.puzzles", "done");
  CHECK(sandbox.run("jeux puzzle --mine ready --game awale").status == 0);
  CHECK(sandbox.read("ready/awale.puzzles") == "done");
  for (const char* wrong : {"--export 3", "--game awale --id nothing", "--game awale --out here",
                            "--game awale --export 0", "--game awale --export 1 --sheet 1"})
    CHECK(sandbox.run(std::string("jeux puzzle ") + wrong).status == 2);
}

}  // namespace
}  // namespace jeux::testing

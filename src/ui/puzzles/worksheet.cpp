#include "src/ui/puzzles/worksheet.hpp"

#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/learn/puzzles/puzzle_goal.hpp"
#include "src/ui/print/puzzle_pages.hpp"
#include "src/ui/puzzles/sitting.hpp"

namespace jeux::ui::puzzles {
namespace {

/// Plays the tokens of a turn, and spells them for the reader.
std::string play_spelled(Position& position, const Words& tokens) {
  Words shown;
  for (const std::string& token : tokens) {
    const Action action = position.find(token).value();
    shown.push_back(shown_token(position.game(), action));
    position.play(action);
  }
  return join(shown, " ");
}

/// The rest of a win against the longest defence, whose actions are in brackets.
std::string rest_of_win(Position& position, Seat seat, const learn::Goal& goal) {
  Words line;
  while (!position.outcome().over()) {
    const bool own = position.actor() == seat;
    const Action action = own ? goal.solution(position).front() : goal.reply(position);
    const std::string token = shown_token(position.game(), action);
    line.push_back(own ? token : "(" + token + ")");
    position.play(action);
  }
  return join(line, " ");
}

print::Problem problem_of(const Game& game, const learn::puzzles::Puzzle& puzzle) {
  const std::shared_ptr<const Position> start = puzzle.position(game);
  const learn::puzzles::PuzzleGoal goal(puzzle, *start);
  print::Problem problem{start, fmt::format("{} · {}", difficulty_of(puzzle), puzzle.id),
                         goal.task(*start)};
  for (const Words& solution : puzzle.solutions) {
    const std::unique_ptr<Position> position = start->clone();
    std::string answer = play_spelled(*position, solution);
    if (puzzle.turns > 1)
      answer =
          tr("{}, and then for example {}", answer, rest_of_win(*position, start->actor(), goal));
    problem.answer.push_back(problem.answer.empty() ? answer : tr("or {}", answer));
  }
  return problem;
}

}  // namespace

std::vector<print::PrintedFile> worksheet(const Game& game,
                                          std::span<const learn::puzzles::Puzzle> puzzles,
                                          const print::Edition& edition) {
  std::vector<print::Problem> problems;
  for (const learn::puzzles::Puzzle& puzzle : puzzles) problems.push_back(problem_of(game, puzzle));
  std::vector<print::PrintedFile> files = edition.files(
      game, "-puzzles", print::problem_pages(game, problems, edition.paper, edition.theme));
  for (print::PrintedFile& file :
       edition.files(game, "-answers", print::answer_pages(game, problems, edition.paper)))
    files.push_back(std::move(file));
  return files;
}

}  // namespace jeux::ui::puzzles

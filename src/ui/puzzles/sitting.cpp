#include "src/ui/puzzles/sitting.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/signals.hpp"
#include "base/translation.hpp"
#include "src/learn/exercise/exercise.hpp"
#include "src/learn/puzzles/collection.hpp"
#include "src/learn/puzzles/puzzle_goal.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::puzzles {
namespace {

using learn::progress::Journal;
using learn::puzzles::Puzzle;

void ask_for_patience(front::FrontEnd& front) {
  const std::string text = tr("Looking for new puzzles...");
  if (front.terminal() == nullptr) return plain::say(text);
  const Cell window = front.terminal()->size();
  tui::Picture picture{render::Canvas(window)};
  picture.canvas.write({1, window.y / 2}, tui::fitted(text, window.x - 2), render::Ink::Text);
  front.terminal()->show(picture);
}

session::Parting pose(front::FrontEnd& front, const Game& game, const Puzzle& puzzle, bool daily,
                      Journal& journal, std::string warning) {
  const std::string id(game.entry().id);
  const auto number =
      1 + std::ranges::count(journal.puzzles(), id, &learn::progress::PuzzleTry::game);
  const std::string name = daily ? tr("Puzzle of the day") : tr("Puzzle {}", number);
  const auto witness = [&](const learn::Effort& effort) {
    // A move that the rules refuse may be only a slip of the hand.
    const bool missed = effort.misses > 0 || effort.hinted;
    if (missed || effort.solved)
      journal.note_puzzle({id, puzzle.id, puzzle.rating, !missed, std::time(nullptr)});
  };
  std::unique_ptr<Position> position = puzzle.position(game);
  auto goal = std::make_shared<learn::puzzles::PuzzleGoal>(puzzle, *position);
  learn::Exercise exercise(fmt::format("{} ({})", name, difficulty_of(puzzle)), std::move(position),
                           std::move(goal), witness);
  exercise.warn(std::move(warning));
  return front.play(exercise);
}

}  // namespace

std::string difficulty_of(const Puzzle& puzzle) {
  if (puzzle.rating < 800) return tr("easy");
  return puzzle.rating < 1400 ? tr("medium") : tr("hard");
}

session::Parting solve_puzzles(front::FrontEnd& front, const Sitting& sitting,
                               const storage::Storage& storage) {
  const Game& game = *sitting.game;
  Journal journal(storage);
  std::string warning = journal.warning();
  learn::puzzles::Course course(game, sitting.seed);
  bool daily = sitting.daily;
  std::optional<Puzzle> puzzle =
      daily ? learn::puzzles::puzzle_of_day(game, learn::puzzles::today()) : sitting.first;
  for (;; puzzle.reset()) {
    if (!puzzle && course.must_mine(journal)) ask_for_patience(front);
    if (!puzzle) puzzle = course.next(journal);
    if (leaving_signal() != 0) return session::Parting::CutOff;
    if (!puzzle) throw Error(tr("no puzzle was found for {}", game.selection().name()));
    const session::Parting parting = pose(front, game, *puzzle, std::exchange(daily, false),
                                          journal, std::exchange(warning, {}));
    if (parting != session::Parting::Next) return parting;
  }
}

}  // namespace jeux::ui::puzzles

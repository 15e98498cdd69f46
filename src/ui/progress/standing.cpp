#include "src/ui/progress/standing.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/learn/lessons/primer.hpp"
#include "src/learn/progress/rating.hpp"

namespace jeux::ui::progress {
namespace {

using learn::progress::Journal;

void count_puzzles(GameStanding& game, const Journal& journal) {
  for (const learn::progress::PuzzleTry& tried : journal.puzzles()) {
    if (tried.game != game.entry->id) continue;
    ++game.counts.puzzles_tried;
    game.counts.puzzles_solved += tried.solved ? 1 : 0;
  }
  if (game.counts.puzzles_tried > 0)
    game.puzzle_rating = learn::progress::puzzle_rating(journal.puzzles(), game.entry->id);
}

void count_results(GameStanding& game, const storage::Results& results) {
  const Entry& entry = *game.entry;
  const std::vector<int> history = learn::progress::rating_history(results, entry.id);
  for (const storage::Result& result : results) {
    if (result.game != entry.id) continue;
    game.ratings.push_back({history[game.ratings.size()], result.time});
    game.counts.won += result.score == 1 ? 1 : 0;
    game.counts.drawn += result.score == 0.5 ? 1 : 0;
    game.counts.lost += result.score == 0 ? 1 : 0;
  }
  if (!history.empty() && entry.make({&entry, {}})->seat_count() == 1) game.ratings.clear();
}

/// A variant's lesson is no part of the course, and counts only once it is done.
void count_lessons(GameStanding& game, const Journal& journal) {
  for (const learn::lessons::Lesson& lesson : learn::lessons::lessons_of(*game.entry)) {
    const bool done = journal.has_done(game.entry->id, lesson.id);
    game.lessons += done || lesson.selection.variants.empty() ? 1 : 0;
    game.counts.lessons_done += done ? 1 : 0;
  }
}

}  // namespace

Counts& Counts::operator+=(const Counts& more) {
  lessons_done += more.lessons_done;
  puzzles_tried += more.puzzles_tried;
  puzzles_solved += more.puzzles_solved;
  won += more.won;
  drawn += more.drawn;
  lost += more.lost;
  return *this;
}

Counts Standing::total() const {
  Counts sum;
  for (const GameStanding& game : games) sum += game.counts;
  return sum;
}

Standing standing_of(const storage::Storage& storage, const Entry* only) {
  const Journal journal = Journal::peek(storage);
  std::vector<std::uint64_t> damaged;
  const storage::Results results = storage::read_results(storage, &damaged);
  Standing standing{.user = storage.user(), .last_time = journal.last_time()};
  if (!journal.warning().empty()) standing.warnings.push_back(journal.warning());
  if (!damaged.empty()) {
    standing.warnings.push_back(tr("{} is damaged at line {}. The rest still counts.",
                                   learn::progress::shown_file(storage, storage.results_file()),
                                   damaged.front()));
  }
  for (const storage::Result& result : results)
    standing.last_time = std::max(standing.last_time, result.time);
  for (const Entry& entry : catalogue()) {
    if (only != nullptr && only != &entry) continue;
    GameStanding game{&entry};
    count_lessons(game, journal);
    count_puzzles(game, journal);
    count_results(game, results);
    if (game.counts.any()) standing.games.push_back(std::move(game));
  }
  return standing;
}

std::vector<Standing> pupils_of(const storage::Storage& storage, const Entry* only) {
  std::vector<Standing> pupils{standing_of(storage.as_user(""), only)};
  if (pupils.front().games.empty()) pupils.clear();
  for (const std::string& name : storage.users()) {
    try {
      pupils.push_back(standing_of(storage.as_user(name), only));
    } catch (const UsageError& error) {
      // A folder that was put there by hand, with a name that --user would refuse.
      pupils.push_back({.user = name, .warnings = {error.what()}});
    }
  }
  return pupils;
}

}  // namespace jeux::ui::progress

#include "src/match/runner/openings.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <mutex>

#include "ai/book/openings.hpp"
#include "base/console.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "games/notation/typed_move.hpp"
#include "src/record/game_line.hpp"
#include "src/record/reader.hpp"

namespace jeux::match::runner {

/// Keeps the latest few, so that the games of a set share one search.
struct Openings::LevelOpenings {
  using Promised = std::shared_future<std::unique_ptr<Position>>;

  std::unique_ptr<Position> take(const Game& game, std::uint64_t seed, std::uint64_t dice_seed) {
    constexpr std::size_t most_kept = 256;
    std::unique_lock lock(mutex);
    if (kept.size() == most_kept) kept.clear();
    Promised& slot = kept[seed];
    if (!slot.valid())
      slot = std::async(std::launch::deferred, ai::book::level_opening, std::cref(game), seed,
                        dice_seed);
    const Promised opening = slot;
    lock.unlock();
    return opening.get()->clone();
  }

  std::uint64_t fingerprint = 0;
  std::mutex mutex;
  std::map<std::uint64_t, Promised> kept;
};

Openings Openings::level(const Game& game) {
  Openings openings(0);
  openings.level_ = std::make_shared<LevelOpenings>();
  openings.level_->fingerprint = ai::book::level_openings_fingerprint(game);
  return openings;
}

Openings::Openings(const std::string& path, const std::shared_ptr<const Game>& game,
                   std::size_t most_actions) {
  record::RecordReader reader(path, {.game = game, .openings = true});
  while (const std::optional<record::ReadGame> read = reader.next()) {
    for (const std::string& warning : read->warnings) print_error(warning);
    if (!read->error.empty()) throw Error(read->error);
    if (&read->record.position().game().entry() != &game->entry()) continue;
    record::GameLine whole = record::line_of(read->record, 0);
    whole.actions.resize(std::min(whole.actions.size(), most_actions));
    lines_.push_back({whole.position, whole.actions});
    try {
      // The match may have other variants than the file.
      if (lines_.back().play(*game)->outcome().over()) {
        throw Error(tr("it is over, so it opens nothing; --plies N keeps its first actions"));
      }
    } catch (const Error& error) {
      throw Error(tr("{}: game {}: {}", printable(path, 200), read->number, error.what()));
    }
  }
  if (lines_.empty()) throw UsageError(tr("{} holds no opening for it", printable(path, 200)));
}

std::unique_ptr<Position> Openings::position(const Game& game, std::uint64_t set,
                                             std::uint64_t seed, std::uint64_t dice_seed) const {
  if (!lines_.empty()) return lines_[set % lines_.size()].play(game);
  if (level_) return level_->take(game, seed, dice_seed);
  if (auto position = ai::book::random_opening(game, random_actions_, seed, dice_seed))
    return position;
  throw UsageError(tr("--openings: {} does not last {} random actions", game.selection().name(),
                      random_actions_));
}

bool Openings::has_origins() const {
  return std::ranges::any_of(lines_, [](const Line& line) { return !line.origin.empty(); });
}

std::uint64_t Openings::fingerprint() const {
  if (level_) return level_->fingerprint;
  std::uint64_t hash = mix(0, static_cast<std::uint64_t>(random_actions_));
  for (const Line& line : lines_)
    hash = record::hash_text(record::hash_text(hash, line.origin), join(line.tokens, " "));
  return hash;
}

std::unique_ptr<Position> Openings::Line::play(const Game& game) const {
  std::unique_ptr<Position> position = game.start_at(origin);
  for (const std::string& token : tokens) position->play(legal_action(*position, token));
  return position;
}

}  // namespace jeux::match::runner

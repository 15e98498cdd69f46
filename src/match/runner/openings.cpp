#include "src/match/runner/openings.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "games/api/dice.hpp"
#include "games/notation/typed_move.hpp"
#include "src/match/results/game_line.hpp"
#include "src/record/reader.hpp"

namespace jeux::match::runner {
namespace {

constexpr int opening_attempts = 200;

/// Plays any throws that are due, then a random action. False if the game cannot be kept going.
bool play_harmless_action(Position& position, Random& random, std::uint64_t dice_seed) {
  while (position.actor() == chance_seat) position.play(throw_dice(position, dice_seed));
  for (std::vector<Action> left = position.actions(); !left.empty();) {
    const auto chosen = left.begin() + static_cast<std::ptrdiff_t>(random.below(left.size()));
    position.play(*chosen);
    if (!position.outcome().over()) return true;
    position.undo();
    left.erase(chosen);
  }
  return false;
}

}  // namespace

Openings::Openings(const std::string& path, const std::shared_ptr<const Game>& game,
                   std::size_t most_actions) {
  record::RecordReader reader(path, {.game = game, .line_is_game = true});
  while (const std::optional<record::ReadGame> read = reader.next()) {
    if (!read->error.empty()) throw Error(read->error);
    if (&read->record.position().game().entry() != &game->entry()) continue;
    results::GameLine whole = results::line_of(read->record, 0);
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
  Random random(seed);
  for (int attempt = 0; attempt < opening_attempts; ++attempt) {
    std::unique_ptr<Position> position = game.start();
    int played = 0;
    while (played < random_actions_ && play_harmless_action(*position, random, dice_seed)) ++played;
    if (played == random_actions_) return position;
  }
  throw UsageError(tr("--openings: {} does not last {} random actions", game.selection().name(),
                      random_actions_));
}

bool Openings::has_origins() const {
  return std::ranges::any_of(lines_, [](const Line& line) { return !line.origin.empty(); });
}

std::uint64_t Openings::fingerprint() const {
  std::uint64_t hash = mix(0, static_cast<std::uint64_t>(random_actions_));
  for (const Line& line : lines_)
    hash = results::hash_text(results::hash_text(hash, line.origin), join(line.tokens, " "));
  return hash;
}

std::unique_ptr<Position> Openings::Line::play(const Game& game) const {
  std::unique_ptr<Position> position = origin.empty() ? game.start() : game.start_from(origin);
  for (const std::string& token : tokens) position->play(legal_action(*position, token));
  return position;
}

}  // namespace jeux::match::runner

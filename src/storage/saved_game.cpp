#include "src/storage/saved_game.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/cli/parser/arguments.hpp"

namespace jeux::storage {
namespace {

std::string fresh_id() {
  return fmt::format("{:012x}", fresh_seed() >> 5U);
}

}  // namespace

Outcome SavedGame::outcome() const {
  if (!conceded_to) return position->outcome();
  return {msgid("resignation"), static_cast<std::uint8_t>(conceded_to->to_ulong())};
}

bool SavedGame::untouched() const {
  return counts && !conceded_to &&
         std::ranges::none_of(position->history(), [&](const Played& played) {
           return played.actor != chance_seat && (people.none() || people[played.actor]);
         });
}

void SavedGame::concede(Seat loser) {
  conceded_to.emplace();
  for (int seat = 0; seat < game().seat_count(); ++seat) {
    conceded_to->set(seat, !game().partners(seat, loser));
  }
}

void SavedGame::set_level(int wanted) {
  // A win must not count at a level that was only chosen for its last move.
  if (wanted > level && position->history().size() > 1) counts = false;
  level = wanted;
}

std::optional<std::size_t> last_turn_start(const Position& position, controller::Seats seats) {
  const std::vector<Played>& history = position.history();
  std::optional<std::size_t> point;
  for (std::size_t index = history.size(); index-- > 0;) {
    const Played& played = history[index];
    const bool same_turn = point && !played.ends_turn &&
                           (played.actor == chance_seat || played.actor == history[*point].actor);
    if (point && !same_turn) break;
    if (played.actor != chance_seat && seats[played.actor]) point = index;
  }
  return point;
}

SavedGame new_game(const PlayOptions& options) {
  Selection selection = select_game(options.game, options.variants);
  if (options.players) selection = controller::with_players(selection, *options.players);
  cli::parser::Arguments exercise;
  if (options.position) exercise.add("position", *options.position);
  if (options.moves) exercise.add("moves", *options.moves);
  SavedGame saved{.position = exercise.position(*selection.entry->make(selection)),
                  .people = controller::Seats().set(0),
                  .level = options.usual_level,
                  .seed = fresh_seed(),
                  .id = fresh_id()};
  apply_options(saved, options);
  saved.counts = saved.position->history().empty() && saved.position->origin().empty();
  return saved;
}

SavedGame rematch_of(const SavedGame& saved) {
  const std::string origin = saved.position->origin();
  return {.position = origin.empty() ? saved.game().start() : saved.game().start_from(origin),
          .people = saved.people,
          .level = saved.level,
          .seed = mix(saved.seed, 1) >> 11U,
          .manual_dice = saved.manual_dice,
          .counts = origin.empty(),
          .id = fresh_id()};
}

void apply_options(SavedGame& saved, const PlayOptions& options) {
  const Game& game = saved.game();
  const controller::Seats before = saved.people;
  if (options.ai)
    saved.people = controller::all_seats(game) & ~controller::read_seats(game, *options.ai);
  if (options.side) saved.people = controller::read_seats(game, *options.side);
  saved.counts = saved.counts && saved.people == before;
  saved.set_level(std::min(options.level.value_or(saved.level), options.level_cap));
  saved.seed = options.seed.value_or(saved.seed);
  // Cards that someone typed in would be no secret.
  saved.manual_dice =
      (saved.manual_dice || options.manual_dice) && game.has_chance() && !game.has_secrets();
}

}  // namespace jeux::storage

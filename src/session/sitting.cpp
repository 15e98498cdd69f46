#include "src/session/sitting.hpp"

#include <algorithm>

#include "games/catalogue.hpp"
#include "games/core/dice.hpp"
#include "games/core/error.hpp"
#include "games/core/random.hpp"
#include "games/core/text.hpp"
#include "src/cli/arguments.hpp"

namespace jeux {
namespace {

std::string fresh_id() {
  return fmt::format("{:012x}", fresh_seed() >> 5U);
}

}  // namespace

Outcome Sitting::outcome() const {
  if (!conceded_to) return position->outcome();
  return {msgid("resignation"), static_cast<std::uint8_t>(conceded_to->to_ulong())};
}

bool Sitting::untouched() const {
  return counts && !conceded_to &&
         std::ranges::none_of(position->history(), [&](const Played& played) {
           return played.actor != chance_seat && (people.none() || people[played.actor]);
         });
}

void Sitting::concede(Seat loser) {
  conceded_to.emplace();
  for (int seat = 0; seat < game().seat_count(); ++seat) {
    conceded_to->set(seat, !game().partners(seat, loser));
  }
}

void Sitting::set_level(int wanted) {
  // A win must not count at a level that was only chosen for its last move.
  if (wanted > level && position->history().size() > 1) counts = false;
  level = wanted;
}

std::optional<std::size_t> last_turn_start(const Position& position, Seats seats) {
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

Sitting new_sitting(const PlayOptions& options) {
  Selection selection = select_game(options.game, options.variants);
  if (options.players) selection = with_players(selection, *options.players);
  Arguments exercise;
  if (options.position) exercise.add("position", *options.position);
  if (options.moves) exercise.add("moves", *options.moves);
  Sitting sitting{.position = exercise.position(*selection.entry->make(selection)),
                  .people = Seats().set(0),
                  .level = options.usual_level,
                  .seed = fresh_seed(),
                  .id = fresh_id()};
  apply_options(sitting, options);
  sitting.counts = sitting.position->history().empty() && sitting.position->origin().empty();
  return sitting;
}

Sitting rematch_of(const Sitting& sitting) {
  const std::string origin = sitting.position->origin();
  return {.position = origin.empty() ? sitting.game().start() : sitting.game().start_from(origin),
          .people = sitting.people,
          .level = sitting.level,
          .seed = mix(sitting.seed, 1) >> 11U,
          .manual_dice = sitting.manual_dice,
          .counts = origin.empty(),
          .id = fresh_id()};
}

void apply_options(Sitting& sitting, const PlayOptions& options) {
  const Game& game = sitting.game();
  const Seats before = sitting.people;
  if (options.ai) sitting.people = all_seats(game) & ~read_seats(game, *options.ai);
  if (options.side) sitting.people = read_seats(game, *options.side);
  sitting.counts = sitting.counts && sitting.people == before;
  sitting.set_level(std::min(options.level.value_or(sitting.level), options.level_cap));
  sitting.seed = options.seed.value_or(sitting.seed);
  // Cards that someone typed in would be no secret.
  sitting.manual_dice =
      (sitting.manual_dice || options.manual_dice) && game.has_chance() && !game.has_secrets();
}

}  // namespace jeux

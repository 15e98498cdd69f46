#include "src/storage/saved_game.hpp"

#include <cmath>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/signals.hpp"
#include "games/catalogue.hpp"
#include "src/record/move_text.hpp"
#include "src/storage/fresh_id.hpp"
#include "src/storage/names.hpp"

namespace jeux::storage {
namespace {

/// A game that is put aside with Ctrl-Z has been left, like any other.
class TimeAwake final : public controller::TimeSource {
 public:
  controller::Duration now() const override { return TimeSource::now() - time_suspended(); }
};

const TimeAwake time_awake{};

/// After this node, in any line, since one that was undone is kept too.
bool person_has_played(const SavedGame& saved, const record::GameTree& tree,
                       record::GameTree::Node node) {
  for (auto child = tree.first_child(node); child != record::GameTree::none;
       child = tree.next_sibling(child)) {
    const Seat actor = tree.played(child).actor;
    const bool own = actor == chance_seat ? saved.controller.dice().manual
                                          : saved.people.none() || saved.people[actor];
    if (own || person_has_played(saved, tree, child)) return true;
  }
  return false;
}

}  // namespace

bool SavedGame::has_been_played() const {
  return person_has_played(*this, *controller.record().tree, record::GameTree::root);
}

bool SavedGame::untouched() const {
  return counts && !controller.conceded() && !has_been_played();
}

void SavedGame::set_level(int wanted) {
  adaptive = wanted == auto_level;
  if (adaptive) return;
  set_strength(wanted);
  strength.reset();
}

void SavedGame::set_strength(double wanted) {
  // A win must not count at a level that was only chosen for its last move.
  if (wanted > strength.value_or(level) && position().history().size() > 1) counts = false;
  strength = wanted;
  level = std::max(static_cast<int>(std::lround(wanted)), ai::lowest_level);
}

std::unique_ptr<Position> set_position(const Game& game, const std::optional<std::string>& position,
                                       const std::optional<std::string>& moves) {
  const char* part = "--position";
  try {
    std::unique_ptr<Position> reached = position ? game.start_from(*position) : game.start();
    part = "--moves";
    for (const std::string& warning : record::play_moves(*reached, moves.value_or(""))) {
      print_error(fmt::format("{}: {}", part, warning));
    }
    return reached;
  } catch (const Error& error) {
    throw UsageError(fmt::format("{}: {}", part, error.what()));
  }
}

std::shared_ptr<const Game> chosen_game(const PlayOptions& options) {
  Selection selection = select_game(options.game, options.variants);
  if (options.players) {
    // Read again, since a number that was the usual one may not be so for these players.
    Words variants =
        controller::with_players(selection.without_numbers(), *options.players).variants;
    variants.insert(variants.end(), options.variants.begin(), options.variants.end());
    selection = select_game(options.game, variants);
  }
  return selection.entry->make(selection);
}

SavedGame new_game(const PlayOptions& options) {
  SavedGame saved{
      .controller = {set_position(*chosen_game(options), options.position, options.moves),
                     {fresh_seed()}},
      .people = controller::only(0),
      .id = fresh_id()};
  saved.set_level(options.usual_level.value_or(ai::default_level));
  apply_options(saved, options);
  saved.counts = saved.position().history().empty() && saved.position().origin().empty();
  return saved;
}

SavedGame rematch_of(const SavedGame& saved) {
  return {.controller = saved.controller.rematch(),
          .people = saved.people,
          .level = saved.level,
          .counts = saved.position().origin().empty() && !saved.outsider,
          .id = fresh_id(),
          .adaptive = saved.adaptive,
          .outsider = saved.outsider};
}

void apply_options(SavedGame& saved, const PlayOptions& options) {
  const Game& game = saved.game();
  const controller::Seats before = saved.people;
  if (options.ai)
    saved.people = controller::all_seats(game) & ~controller::read_seats(game, *options.ai);
  if (options.side) saved.people = controller::read_seats(game, *options.side);
  saved.counts = saved.counts && saved.people == before;
  const int level = options.level.value_or(saved.adaptive ? auto_level : saved.level);
  saved.set_level(std::min(level, options.level_cap));
  if (saved.strength > options.level_cap) saved.set_strength(options.level_cap);
  if (!options.names.empty()) name_people(saved, options.names);
  saved.controller.set_time_source(time_awake);
  if (options.clock && !saved.controller.clocks().timed())
    saved.controller.set_time_control(options.clock);
  const controller::Dice dice = saved.controller.dice();
  saved.controller.set_dice({options.seed.value_or(dice.seed), dice.manual || options.manual_dice});
}

}  // namespace jeux::storage

#include "src/cli/commands/match_events.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/record/limits.hpp"

namespace jeux::cli::commands {
namespace {

constexpr std::uint64_t longest_random_opening = 1000;

match::runner::Openings read_openings(const parser::Arguments& arguments,
                                      const std::shared_ptr<const Game>& game) {
  const std::string text = arguments.text("openings").value_or("");
  const auto plies = arguments.number<std::uint64_t>("plies");
  // A file of that name was there first.
  const bool level = text == "level" && !std::filesystem::exists(text);
  if (!level && text != "none" && text.find_first_not_of("-0123456789") != std::string::npos) {
    return {text, game, plies.value_or(most_game_actions)};
  }
  if (plies) throw UsageError(tr("--plies goes with --openings FILE"));
  if (level) return match::runner::Openings::level(*game);
  if (text.empty()) return match::runner::Openings(game->entry().opening_actions);
  if (text == "none") return match::runner::Openings(0);
  return match::runner::Openings(
      static_cast<int>(read_number("--openings", text, 0, longest_random_opening)));
}

void check_start_can_be_told(const match::runner::MatchEvent& event,
                             const match::engines::EngineOptions& engine) {
  if (!event.openings.has_origins()) return;
  if (engine.protocol == match::engines::Protocol::Gtp)
    throw UsageError(tr("GTP cannot start from a position"));
  if (event.game->has_secrets()) {
    throw UsageError(tr("a starting position would show an engine what its seat may not know"));
  }
}

match::runner::MatchEvent make_event(const parser::Arguments& arguments,
                                     const std::shared_ptr<const Game>& game,
                                     const std::vector<match::runner::Entrant>& entrants) {
  if (match::runner::side_count(*game) > entrants.size()) {
    throw UsageError(
        tr("it needs {} players; give each with --player", match::runner::side_count(*game)));
  }
  match::runner::MatchEvent event{game, read_openings(arguments, game)};
  // So that an opening that is too long is refused before any file is touched.
  event.openings.position(*game, 0, 0, 0);
  for (const match::runner::Entrant& entrant : entrants) {
    if (entrant.engine) check_start_can_be_told(event, *entrant.engine);
    event.players_fingerprint =
        mix(event.players_fingerprint, entrant.make_player(*game)->fingerprint());
  }
  return event;
}

std::vector<match::runner::MatchEvent> named_events(
    const parser::Arguments& arguments, const std::vector<match::runner::Entrant>& entrants) {
  std::vector<match::runner::MatchEvent> events;
  std::set<std::string> named;
  for (const std::string& name : split(arguments.required("game"), ",")) {
    const auto game = make_game(name, arguments.all("variant"));
    const std::string rules = game->selection().name();
    if (!named.insert(rules).second) throw UsageError(tr("{} is given twice", rules));
    try {
      events.push_back(make_event(arguments, game, entrants));
    } catch (const UsageError& error) {
      throw UsageError(fmt::format("{}: {}", rules, error.what()));
    }
  }
  return events;
}

}  // namespace

std::vector<match::runner::MatchEvent> read_events(
    const parser::Arguments& arguments, const std::vector<match::runner::Entrant>& entrants,
    Words& skipped) {
  std::vector<match::runner::MatchEvent> events;
  if (fold(arguments.required("game")) != "all") {
    events = named_events(arguments, entrants);
  } else if (!join(arguments.all("variant"), "").empty()) {
    throw UsageError(tr("--variant does not go with --game all; write GAME+VARIANT in a list"));
  } else {
    for (const Entry& entry : catalogue()) {
      const auto game = make_game(entry.id);
      try {
        if (game->seat_count() == 1) throw UsageError(tr("it is played alone"));
        events.push_back(make_event(arguments, game, entrants));
      } catch (const UsageError& error) {
        print_error(tr("{} is skipped: {}", entry.id, error.what()));
        skipped.emplace_back(entry.id);
      }
    }
  }
  if (events.empty()) throw UsageError(tr("there is no game to play"));
  return events;
}

}  // namespace jeux::cli::commands

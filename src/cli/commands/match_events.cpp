#include "src/cli/commands/match_events.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/notation/transcript.hpp"
#include "src/match/engines/forfeit.hpp"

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
    if (event.openings.has_origins()) entrant.check_start_can_be_told(*game);
    event.player_fingerprints.push_back(entrant.make_player(*game)->fingerprint());
  }
  return event;
}

/// Starts each engine, so that a refusal does not come hours into a match. Throws Unfit.
void try_engines(const Game& game, const std::vector<match::runner::Entrant>& entrants,
                 bool with_an_action) {
  for (const match::runner::Entrant& entrant : entrants) {
    if (!entrant.engine) continue;
    const std::unique_ptr<ai::Player> player = entrant.make_player(game);
    entrant.begin_game(*player, game, with_an_action);
  }
}

std::vector<match::runner::MatchEvent> all_events(
    const parser::Arguments& arguments, const std::vector<match::runner::Entrant>& entrants,
    Words& skipped) {
  std::vector<match::runner::MatchEvent> events;
  for (const Entry& entry : catalogue()) {
    const auto game = make_game(entry.id);
    const auto skip = [&](const Error& cause) {
      print_error(tr("{} is skipped: {}", entry.id, cause.what()));
      skipped.emplace_back(entry.id);
    };
    try {
      if (game->seat_count() == 1) throw UsageError(tr("it is played alone"));
      events.push_back(make_event(arguments, game, entrants));
    } catch (const UsageError& error) {
      skip(error);
      continue;
    }
    try {
      try_engines(*game, entrants, true);
    } catch (const match::engines::Unfit& unfit) {
      events.pop_back();
      skip(unfit);
    }
  }
  return events;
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
    // The engines of the first game start at once anyway.
    if (events.size() > 1) try_engines(*game, entrants, false);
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
    events = all_events(arguments, entrants, skipped);
  }
  if (events.empty()) throw UsageError(tr("there is no game to play"));
  return events;
}

}  // namespace jeux::cli::commands

#include "src/match/runner/events.hpp"

#include <algorithm>
#include <set>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/record/limits.hpp"

namespace jeux::match::runner {
namespace {

constexpr std::uint64_t longest_random_opening = 1000;

Openings read_openings(const cli::parser::Arguments& arguments,
                       const std::shared_ptr<const Game>& game) {
  const std::string text = arguments.text("openings").value_or("");
  const auto plies = arguments.number("plies", 0, record::most_game_actions);
  if (text != "none" && text.find_first_not_of("-0123456789") != std::string::npos) {
    return {text, game, plies.value_or(record::most_game_actions)};
  }
  if (plies) throw UsageError(tr("--plies goes with --openings FILE"));
  if (text.empty()) return Openings(game->entry().opening_actions);
  if (text == "none") return Openings(0);
  return Openings(static_cast<int>(read_number("--openings", text, 0, longest_random_opening)));
}

void check_start_can_be_told(const MatchEvent& event, const engines::EngineOptions& engine) {
  if (!event.openings.has_origins()) return;
  if (engine.protocol == engines::Protocol::Gtp)
    throw UsageError(tr("GTP cannot start from a position"));
  if (event.game->has_secrets()) {
    throw UsageError(tr("a starting position would show an engine what its seat may not know"));
  }
}

MatchEvent make_event(const cli::parser::Arguments& arguments,
                      const std::shared_ptr<const Game>& game,
                      const std::vector<Entrant>& entrants) {
  if (side_count(*game) > entrants.size()) {
    throw UsageError(tr("it needs {} players; give each with --player", side_count(*game)));
  }
  MatchEvent event{game, read_openings(arguments, game)};
  // So that an opening that is too long is refused before any file is touched.
  event.openings.position(*game, 0, 0, 0);
  for (const Entrant& entrant : entrants) {
    if (entrant.engine) check_start_can_be_told(event, *entrant.engine);
    event.players_fingerprint =
        mix(event.players_fingerprint, entrant.make_player(*game)->fingerprint());
  }
  return event;
}

std::vector<MatchEvent> named_events(const cli::parser::Arguments& arguments,
                                     const std::vector<Entrant>& entrants) {
  std::vector<MatchEvent> events;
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

std::vector<MatchEvent> read_events(const cli::parser::Arguments& arguments,
                                    const std::vector<Entrant>& entrants, Words& skipped) {
  std::vector<MatchEvent> events;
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

}  // namespace jeux::match::runner

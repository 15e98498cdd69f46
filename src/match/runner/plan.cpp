#include "src/match/runner/plan.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "base/version.hpp"

namespace jeux::match::runner {
namespace {

/// To be raised whenever the same options would give other games by a change in this module.
constexpr std::uint64_t scheduling_revision = 1;

enum SeedStream : std::uint8_t { OpeningStream, DiceStream, SearchStream };

}  // namespace

std::vector<std::size_t> sides_of(const Game& game) {
  std::vector<std::size_t> sides;
  std::size_t count = 0;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    Seat partner = 0;
    while (!game.partners(partner, seat)) ++partner;
    sides.push_back(partner == seat ? count++ : sides[partner]);
  }
  return sides;
}

std::size_t side_count(const Game& game) {
  return std::ranges::max(sides_of(game)) + 1;
}

Plan::Plan(std::vector<MatchEvent> events, std::vector<Entrant> entrants, bool gauntlet,
           std::uint64_t games_each, std::uint64_t seed)
    : events_(std::move(events)),
      entrants_(std::move(entrants)),
      match_{.seed = seed, .version = std::string(version())} {
  for (std::size_t event = 0; event < events_.size(); ++event) add_fixtures({event, {}}, gauntlet);
  if (games_each > record::most_match_games / fixtures_.size()) {
    throw UsageError(tr("a match has at most {} games", record::most_match_games));
  }
  match_.planned = games_each * fixtures_.size();
  match_.fingerprint = fmt::format("{:016x}", fingerprint());
}

void Plan::add_fixtures(Fixture begun, bool gauntlet) {
  const std::size_t sides = side_count(*events_[begun.event].game);
  if (begun.entrants.size() == sides) {
    if (!gauntlet || sides == 1 || begun.entrants.front() == 0)
      fixtures_.push_back(std::move(begun));
    return;
  }
  begun.entrants.push_back(begun.entrants.empty() ? 0 : begun.entrants.back() + 1);
  for (; begun.entrants.back() < entrants_.size(); ++begun.entrants.back()) {
    add_fixtures(begun, gauntlet);
  }
}

std::uint64_t Plan::fingerprint() const {
  std::uint64_t hash = mix(mix(scheduling_revision, match_.seed), fixtures_.size());
  for (const Entrant& entrant : entrants_) hash = record::hash_text(hash, entrant.identity());
  for (const MatchEvent& event : events_) {
    hash = record::hash_text(hash, event.game->selection().name());
    hash = mix(mix(hash, event.openings.fingerprint()), event.players_fingerprint);
  }
  return hash;
}

Assignment Plan::assignment(std::uint64_t index) const {
  const Fixture& fixture = fixtures_[index % fixtures_.size()];
  const Game& game = *events_[fixture.event].game;
  const std::size_t sides = fixture.entrants.size();
  const std::uint64_t set_number = index / fixtures_.size() / sides;
  const std::uint64_t rotation = index / fixtures_.size() % sides;

  std::uint64_t seed = mix(record::hash_text(match_.seed, game.selection().name()), set_number);
  for (const std::size_t entrant : fixture.entrants) seed = mix(seed, entrant);
  Assignment assignment{.event = fixture.event,
                        .set_number = set_number,
                        .opening_seed = mix(seed, OpeningStream),
                        .dice_seed = mix(seed, DiceStream),
                        .search_seed = mix(mix(seed, SearchStream), rotation),
                        .provenance = match_};
  assignment.provenance.set = index - rotation * fixtures_.size();
  assignment.provenance.set_size = static_cast<int>(sides);

  // Every other set goes round the table the other way, so that nobody always follows one rival.
  std::vector<std::size_t> order = fixture.entrants;
  if (set_number % 2 == 1) std::reverse(order.begin() + 1, order.end());
  for (const std::size_t side : sides_of(game))
    assignment.seated.push_back(order[(side + rotation) % sides]);
  return assignment;
}

}  // namespace jeux::match::runner

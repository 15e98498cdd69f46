#include "src/match/runner/plan.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "base/version.hpp"

namespace jeux::match::runner {
namespace {

/// To be raised whenever the same options would give other games by a change in this module.
constexpr std::uint64_t scheduling_revision = 1;

enum SeedStream : std::uint8_t { OpeningStream, DiceStream, SearchStream };

/// The side of each seat: partners have one number, and the numbers run from 0.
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

}  // namespace

std::size_t side_count(const Game& game) {
  return std::ranges::max(sides_of(game)) + 1;
}

Plan::Plan(std::vector<MatchEvent> events, std::vector<Entrant> entrants, bool gauntlet,
           std::uint64_t games_each, std::uint64_t seed)
    : events_(std::move(events)),
      entrants_(std::move(entrants)),
      fixtures_before_(entrants_.size() + 1),
      games_each_(games_each),
      seed_(seed) {
  for (std::size_t event = 0; event < events_.size(); ++event) add_fixtures({event, {}}, gauntlet);
  if (games_each > record::most_match_games / fixtures_.size()) {
    throw UsageError(tr("a match has at most {} games", record::most_match_games));
  }
  for (const Fixture& fixture : fixtures_) ++fixtures_before_[fixture.entrants.back() + 1];
  std::partial_sum(fixtures_before_.begin(), fixtures_before_.end(), fixtures_before_.begin());
  stages_.push_back(stage_of(0, entrants_.size()));
}

void Plan::build_on(const std::set<std::string>& fingerprints) {
  stages_.clear();
  for (std::size_t first = 0, end = 1; end <= entrants_.size(); ++end) {
    Stage stage = stage_of(first, end);
    const bool begun = stage.size != 0 && fingerprints.contains(stage.match.fingerprint);
    if (end < entrants_.size() && !begun) continue;
    // The fixtures that are left keep their order, which is the same however many join later.
    std::stable_partition(fixtures_.begin() + static_cast<std::ptrdiff_t>(stage.first),
                          fixtures_.end(),
                          [&](const Fixture& fixture) { return fixture.entrants.back() < end; });
    stages_.push_back(std::move(stage));
    first = end;
  }
}

std::optional<record::Provenance> Plan::match() const {
  return stages_.size() == 1 ? std::optional(stages_.front().match) : std::nullopt;
}

Words Plan::fingerprints() const {
  Words all;
  for (const Stage& stage : stages_) all.push_back(stage.match.fingerprint);
  return all;
}

std::optional<std::uint64_t> Plan::locate(std::string_view fingerprint, std::uint64_t index) const {
  for (const Stage& stage : stages_) {
    if (stage.match.fingerprint == fingerprint)
      return index / stage.size * fixtures_.size() + stage.first + index % stage.size;
  }
  return std::nullopt;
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

Plan::Stage Plan::stage_of(std::size_t first, std::size_t end) const {
  const std::size_t size = fixtures_before_[end] - fixtures_before_[first];
  std::uint64_t hash = mix(mix(scheduling_revision, seed_), size);
  if (first != 0) hash = mix(hash, first);
  for (const Entrant& entrant : std::span(entrants_).first(end))
    hash = record::hash_text(hash, entrant.identity());
  for (const MatchEvent& event : events_) {
    // A game for more players was skipped until they came.
    if (side_count(*event.game) > end) continue;
    const std::span searches(event.player_fingerprints);
    std::uint64_t players = 0;
    for (const std::uint64_t search : searches.first(std::min(end, searches.size())))
      players = mix(players, search);
    hash = record::hash_text(hash, event.game->selection().name());
    hash = mix(mix(hash, event.openings.fingerprint()), players);
  }
  return {fixtures_before_[first],
          size,
          {fmt::format("{:016x}", hash), seed_, std::string(version()), games_each_ * size}};
}

Assignment Plan::assignment(std::uint64_t index) const {
  const std::size_t place = index % fixtures_.size();
  const Fixture& fixture = fixtures_[place];
  const Stage& stage = *std::ranges::find_if(
      stages_, [&](const Stage& each) { return place < each.first + each.size; });
  const Game& game = *events_[fixture.event].game;
  const std::size_t sides = fixture.entrants.size();
  const std::uint64_t set_number = index / fixtures_.size() / sides;
  const std::uint64_t rotation = index / fixtures_.size() % sides;

  std::uint64_t seed = mix(record::hash_text(seed_, game.selection().name()), set_number);
  for (const std::size_t entrant : fixture.entrants) seed = mix(seed, entrant);
  Assignment assignment{.index = index / fixtures_.size() * stage.size + place - stage.first,
                        .event = fixture.event,
                        .set_number = set_number,
                        .opening_seed = mix(seed, OpeningStream),
                        .dice_seed = mix(seed, DiceStream),
                        .search_seed = mix(mix(seed, SearchStream), rotation),
                        .provenance = stage.match};
  assignment.provenance.set = assignment.index - rotation * stage.size;
  assignment.provenance.set_size = static_cast<int>(sides);

  // Every other set goes round the table the other way, so that nobody always follows one rival.
  std::vector<std::size_t> order = fixture.entrants;
  if (set_number % 2 == 1) std::reverse(order.begin() + 1, order.end());
  for (const std::size_t side : sides_of(game))
    assignment.seated.push_back(order[(side + rotation) % sides]);
  return assignment;
}

}  // namespace jeux::match::runner

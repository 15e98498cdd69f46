#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "src/match/runner/entrant.hpp"
#include "src/match/runner/openings.hpp"
#include "src/record/game_line.hpp"

namespace jeux::match::runner {

/// One of the games that a match is played at.
struct MatchEvent {
  std::shared_ptr<const Game> game;
  Openings openings;
  /// Of each entrant's search and weights for this game.
  std::vector<std::uint64_t> player_fingerprints;
};

/// Partners make one side.
std::size_t side_count(const Game& game);

/// All that decides one game, but for the players' own thinking.
struct Assignment {
  /// As files give it: within its stage.
  std::uint64_t index = 0;
  std::size_t event = 0;
  /// The entrant in each seat.
  std::vector<std::size_t> seated;
  /// Among the sets of its pairing, from 0.
  std::uint64_t set_number = 0;
  /// Shared by the games of the set.
  std::uint64_t opening_seed = 0;
  std::uint64_t dice_seed = 0;
  /// This game's own.
  std::uint64_t search_seed = 0;
  record::Provenance provenance;
};

/// The games of a match, by index. Index k * F + f is game k of the f-th of F fixtures, so that a
/// longer match begins with the games of a shorter one.
///
/// Players who join a match that was begun without them make a further stage: the fixtures in which
/// they take part. In files each stage is a match of its own, with its fingerprint and its indices,
/// so that nothing already written has to change.
class Plan {
 public:
  /// In a gauntlet, only the pairings of the first entrant are played.
  Plan(std::vector<MatchEvent> events, std::vector<Entrant> entrants, bool gauntlet,
       std::uint64_t games_each, std::uint64_t seed);

  /// Takes as its first stages those that have these fingerprints.
  void build_on(const std::set<std::string>& fingerprints);

  const std::vector<MatchEvent>& events() const { return events_; }
  const std::vector<Entrant>& entrants() const { return entrants_; }
  std::uint64_t games() const { return games_each_ * fixtures_.size(); }
  /// Nothing if it has several stages.
  std::optional<record::Provenance> match() const;
  /// Of its stages.
  Words fingerprints() const;
  /// The index of the game that a file names so, if it is of this match.
  std::optional<std::uint64_t> locate(std::string_view fingerprint, std::uint64_t index) const;

  std::size_t event_of(std::uint64_t index) const {
    return fixtures_[index % fixtures_.size()].event;
  }
  Assignment assignment(std::uint64_t index) const;

 private:
  /// An event, and an entrant for each of its sides.
  struct Fixture {
    std::size_t event;
    std::vector<std::size_t> entrants;
  };

  /// A run of the fixtures.
  struct Stage {
    std::size_t first;
    std::size_t size;
    record::Provenance match;
  };

  void add_fixtures(Fixture begun, bool gauntlet);
  /// That in which the entrants from `first` up to `end` join those before them.
  Stage stage_of(std::size_t first, std::size_t end) const;

  std::vector<MatchEvent> events_;
  std::vector<Entrant> entrants_;
  std::vector<Fixture> fixtures_;
  /// For each entrant, how many fixtures hold only those before it.
  std::vector<std::size_t> fixtures_before_;
  std::uint64_t games_each_;
  std::uint64_t seed_;
  std::vector<Stage> stages_;
};

}  // namespace jeux::match::runner

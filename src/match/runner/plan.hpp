#pragma once

#include <cstdint>
#include <memory>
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
  /// Of the entrants' searches and weights for this game.
  std::uint64_t players_fingerprint = 0;
};

/// The side of each seat: partners have one number, and the numbers run from 0.
std::vector<std::size_t> sides_of(const Game& game);
std::size_t side_count(const Game& game);

/// All that decides one game, but for the players' own thinking.
struct Assignment {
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
class Plan {
 public:
  /// In a gauntlet, only the pairings of the first entrant are played.
  Plan(std::vector<MatchEvent> events, std::vector<Entrant> entrants, bool gauntlet,
       std::uint64_t games_each, std::uint64_t seed);

  const std::vector<MatchEvent>& events() const { return events_; }
  const std::vector<Entrant>& entrants() const { return entrants_; }
  std::uint64_t games() const { return match_.planned; }
  const record::Provenance& match() const { return match_; }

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

  void add_fixtures(Fixture begun, bool gauntlet);
  std::uint64_t fingerprint() const;

  std::vector<MatchEvent> events_;
  std::vector<Entrant> entrants_;
  std::vector<Fixture> fixtures_;
  record::Provenance match_;
};

}  // namespace jeux::match::runner

#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "src/record/record.hpp"
#include "src/session/options.hpp"
#include "src/session/seating.hpp"

namespace jeux {

/// A game and how it is being played: all that a save holds.
struct Sitting {
  std::unique_ptr<Position> position;
  /// The other seats are the computer's.
  Seats people;
  int level = ai::default_level;
  std::uint64_t seed = 0;
  bool manual_dice = false;
  /// After a resignation, the seats that have won by it.
  std::optional<Seats> conceded_to;
  /// Whether the result counts for the person: the game began at its start, and kept its seats.
  bool counts = true;
  /// Tells one game from another, across its saves.
  std::string id;
  /// What a loaded record said besides, which its saves keep.
  std::vector<Tag> tags;
  std::map<std::size_t, std::string> comments;

  const Game& game() const { return position->game(); }
  Outcome outcome() const;
  /// Whether it is a new game in which no person has played yet.
  bool untouched() const;
  /// Gives the game to this seat's opponents.
  void concede(Seat loser);
  void set_level(int wanted);
};

/// The length of the history at the first choice of the last turn that one of these seats played.
std::optional<std::size_t> last_turn_start(const Position& position, Seats seats);

/// A new game, as the options ask for it. Throws a UsageError.
Sitting new_sitting(const PlayOptions& options);
/// The same game and players again, from where that one began, with other dice.
Sitting rematch_of(const Sitting& sitting);
/// Lets the options override a saved game's seats and level. Throws a UsageError.
void apply_options(Sitting& sitting, const PlayOptions& options);

}  // namespace jeux

#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "src/controller/seating.hpp"
#include "src/record/record.hpp"
#include "src/storage/options.hpp"

namespace jeux::storage {

/// A game and how it is being played: all that a save holds.
struct SavedGame {
  std::unique_ptr<Position> position;
  /// The other seats are the computer's.
  controller::Seats people;
  int level = ai::default_level;
  std::uint64_t seed = 0;
  bool manual_dice = false;
  /// After a resignation, the seats that have won by it.
  std::optional<controller::Seats> conceded_to;
  /// Whether the result counts for the person: the game began at its start, and kept its seats.
  bool counts = true;
  /// Tells one game from another, across its saves.
  std::string id;
  /// What a loaded record said besides, which its saves keep.
  std::vector<record::Tag> tags;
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
std::optional<std::size_t> last_turn_start(const Position& position, controller::Seats seats);

/// A new game, as the options ask for it. Throws a UsageError.
SavedGame new_game(const PlayOptions& options);
/// The same game and players again, from where that one began, with other dice.
SavedGame rematch_of(const SavedGame& saved);
/// Lets the options override a saved game's seats and level. Throws a UsageError.
void apply_options(SavedGame& saved, const PlayOptions& options);

}  // namespace jeux::storage

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "src/controller/controller.hpp"
#include "src/storage/options.hpp"

namespace jeux::storage {

/// A player that takes the computer's seats, such as another program. A save keeps only its name,
/// so opening a file never runs a command.
struct Outsider {
  std::string name;
  std::function<std::unique_ptr<ai::Player>(const Game&)> make;
};

/// A game and how it is being played: all that a save holds.
struct SavedGame {
  controller::Controller controller;
  /// The other seats are the computer's.
  controller::Seats people;
  int level = ai::default_level;
  /// Whether the result counts for the person: the game began at its start, and kept its seats.
  bool counts = true;
  /// Tells one game from another, across its saves.
  std::string id;
  /// What a loaded record said besides, which its saves keep.
  std::vector<Tag> tags;
  /// Whether the computer follows the person's results.
  bool adaptive = false;
  /// Its strength then, once that is chosen for this game. `level` is the nearest.
  std::optional<double> strength;
  /// Whether a person has had a hint, or taken a turn back.
  bool helped = false;
  std::optional<Outsider> outsider;

  const Position& position() const { return controller.position(); }
  const Game& game() const { return controller.game(); }
  /// By a person, in any line.
  bool has_been_played() const;
  /// Whether it is a new game in which no person has played yet.
  bool untouched() const;
  /// `auto_level` leaves the strength to be chosen.
  void set_level(int wanted);
  void set_strength(double wanted);
};

/// The start of the game, or the position given, after any moves. Throws a UsageError.
std::unique_ptr<Position> set_position(const Game& game, const std::optional<std::string>& position,
                                       const std::optional<std::string>& moves);
/// With its variants and its number of players. Throws a UsageError.
std::shared_ptr<const Game> chosen_game(const PlayOptions& options);
/// A new game, as the options ask for it. Throws a UsageError.
SavedGame new_game(const PlayOptions& options);
/// The same game and players again, from where that one began, with other dice.
SavedGame rematch_of(const SavedGame& saved);
/// Lets the options override a saved game's seats and level. Throws a UsageError.
void apply_options(SavedGame& saved, const PlayOptions& options);

}  // namespace jeux::storage

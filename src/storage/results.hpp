#pragma once

// A person's results against the computer: a line for each game, as "ID GAME LEVEL won", and then
// what else is known of it, as "seat=1".

#include <ctime>
#include <optional>
#include <string>
#include <vector>

#include "src/storage/saved_game.hpp"
#include "src/storage/storage.hpp"

namespace jeux::storage {

struct Result {
  /// Its id.
  std::string game;
  int level = ai::default_level;
  /// 1 for a win, and 0.5 for a draw.
  double score = 0;
  // The first release kept none of the rest.
  /// Such as "tablut+linnaeus".
  std::string rules = {};
  Seat seat = no_seat;
  /// That of an opponent which followed the person's results.
  std::optional<double> strength = {};
  bool helped = false;
  std::time_t time = 0;
};

/// The earliest first.
using Results = std::vector<Result>;

/// Of a game that was ended twice, after an undo, the first result stands. A line that cannot be
/// read costs one result, and its number goes to `damaged`.
Results read_results(const Storage& storage, std::vector<std::uint64_t>* damaged = nullptr);
/// Does nothing unless one person played and the game counts. Throws a system_error.
void add_result(const Storage& storage, const SavedGame& finished);

/// "level 4: 2 wins, 1 loss", for each level.
Words describe_results(const Results& results, std::string_view game);

}  // namespace jeux::storage

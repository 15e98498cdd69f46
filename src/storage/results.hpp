#pragma once

// A person's results against the computer: a line for each game, as "ID GAME LEVEL won".

#include <map>
#include <string>

#include "src/storage/saved_game.hpp"
#include "src/storage/storage.hpp"

namespace jeux::storage {

struct Score {
  int won = 0;
  int drawn = 0;
  int lost = 0;
};

/// By the game's id, then by level.
using Results = std::map<std::string, std::map<int, Score>, std::less<>>;

/// Of a game that was ended twice, after an undo, the first result stands.
Results read_results(const Storage& storage);
/// Does nothing unless one person played and the game counts. Throws a system_error.
void add_result(const Storage& storage, const SavedGame& finished);

/// "level 4: 2 wins, 1 loss", for each level.
Words describe_results(const Results& results, std::string_view game);

}  // namespace jeux::storage

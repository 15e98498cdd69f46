#pragma once

// What a study begins from. Each of these throws an Error.

#include <string_view>
#include <vector>

#include "src/session/game_client.hpp"
#include "src/study/notebook.hpp"

namespace jeux::study {

/// More than anyone steps through.
inline constexpr std::size_t most_notebooks = 2000;

/// With the position's history as its main line.
record::Record record_of(std::unique_ptr<Position> position);
/// Of a game that is being played.
record::Record record_of(const session::GameClient& client);

struct ReadFile {
  std::vector<Notebook> notebooks;
  /// What is damaged, doubtful or left out.
  Words remarks;
};

/// Of a damaged game it takes the sound beginning. `game` is for a file that names none.
ReadFile read_file(const std::filesystem::path& path, const std::shared_ptr<const Game>& game,
                   const storage::Storage& storage);

struct Pasted {
  std::vector<record::Record> records = {};
  /// Or else, moves that go on from the position on show.
  std::vector<Action> actions = {};
};

/// A position, records or moves, in any form that is read. Nothing is taken of a text with a fault.
Pasted read_paste(std::string_view text, const Position& shown);

}  // namespace jeux::study

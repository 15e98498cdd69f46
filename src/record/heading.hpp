#pragma once

// What the tags of a record say of its game, its start and its result.

#include <map>
#include <memory>
#include <string>

#include "src/record/record.hpp"

namespace jeux::record {

/// Makes each set of rules once, since a file may hold a million games of it.
class GameShelf {
 public:
  const std::shared_ptr<const Game>& game(const Selection& selection);

 private:
  std::map<std::string, std::shared_ptr<const Game>> games_;
};

/// Gives the record the position where its moves start, and drops the tags that say so. `assumed`
/// is for tags that name no game, and may be null. Throws an Error.
void start_record(Record& record, const Game* assumed, GameShelf& shelf);

/// Takes the Result tag, or else the word that closed the moves, as the verdict of an unfinished
/// game. Gives a sentence if it is unreadable or contradicts the moves.
std::string settle_result(Record& record, const std::string& closing_word);

}  // namespace jeux::record

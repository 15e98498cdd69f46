#pragma once

// What the tags of a record say of its game, its start, its players and its result.

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "src/record/reader.hpp"

namespace jeux::record {

/// The tags as the file has them.
struct Heading {
  struct Line {
    Tag tag;
    std::uint64_t number;
  };

  /// Where the game begins.
  std::uint64_t line = 0;
  std::vector<Line> tags;
};

/// Keeps what is slow to work out, since a file may hold a million games that all need it.
class GameShelf {
 public:
  const std::shared_ptr<const Game>& game(const Selection& selection);
  /// The seat whose player a tag names, such as "Noirs", "attackers" or "P1".
  std::optional<Seat> seat_of_tag(const Game& game, const std::string& name);

 private:
  std::map<std::string, std::shared_ptr<const Game>> games_;
  std::map<std::pair<const Game*, std::string>, std::optional<Seat>> seats_;
};

/// Gives the record its tree, and the tags that do not say where that starts, under our names.
/// Gives the warnings, or throws an Error.
std::vector<Finding> start_record(Record& record, const Heading& heading,
                                  const ReadOptions& options, GameShelf& shelf);

/// Takes the Result tag, or else the word that closed the moves, as the verdict of an unfinished
/// game. Gives a sentence for each tag that is unreadable or contradicts the moves.
Words settle_result(Record& record, const std::string& closing_word);

}  // namespace jeux::record

#pragma once

// How far one person has come, from their journal and their results.

#include <ctime>
#include <optional>
#include <string>
#include <vector>

#include "games/api/entry.hpp"
#include "src/storage/storage.hpp"

namespace jeux::ui::progress {

struct Counts {
  int lessons_done = 0;
  int puzzles_tried = 0;
  int puzzles_solved = 0;
  int won = 0;
  int drawn = 0;
  int lost = 0;

  int games() const { return won + drawn + lost; }
  bool any() const { return lessons_done + puzzles_tried + games() > 0; }
  Counts& operator+=(const Counts& more);
};

struct DatedRating {
  int rating;
  /// 0 for a result of the first release, which kept no dates.
  std::time_t time;
};

struct GameStanding {
  const Entry* entry = nullptr;
  Counts counts;
  int lessons = 0;
  std::optional<int> puzzle_rating;
  /// After each game. A solitaire has none.
  std::vector<DatedRating> ratings;
};

struct Standing {
  /// Empty for the account's owner.
  std::string user;
  /// Those in which they have done anything, in the order of the catalogue.
  std::vector<GameStanding> games;
  std::time_t last_time = 0;
  /// A sentence for each damaged file.
  Words warnings;

  Counts total() const;
};

/// Of one game, if one is given. It changes no file.
Standing standing_of(const storage::Storage& storage, const Entry* only = nullptr);
/// Of each name on the account, after its owner's if they have played.
std::vector<Standing> pupils_of(const storage::Storage& storage, const Entry* only = nullptr);

}  // namespace jeux::ui::progress

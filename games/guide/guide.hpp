#pragma once

// What helps a person to choose a game.

#include <string>
#include <string_view>
#include <vector>

#include "base/spelling.hpp"
#include "games/api/entry.hpp"

namespace jeux {

/// As guide.txt gives it.
struct Profile {
  /// Each seat's, in a usual game.
  int turns = 0;
  /// Of its rules. English, marked with `msgid`.
  const char* difficulty = nullptr;
  /// English, marked with `msgid`.
  const char* kind = nullptr;
  /// Whether it is one of the few to begin with.
  bool starter = false;
  /// What it is found by besides its names, in either language.
  Words keywords;
};

/// Null for a game that the guide does not have yet.
const Profile* profile_of(const Entry& entry);

/// Its players, length, difficulty and kind: "2 players", "30 turns each", "easy", "sowing".
Words facts_of(const Entry& entry);

/// In the order of the catalogue. A word such as "mancala" or "afrique" gives all the games that it
/// describes. Other text is sought in names and origins, and failing that in descriptions.
std::vector<const Entry*> search_games(std::string_view text);

}  // namespace jeux

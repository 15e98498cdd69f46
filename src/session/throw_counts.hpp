#pragma once

#include <map>
#include <string>
#include <vector>

#include "games/api/position.hpp"

namespace jeux::session {

struct ThrowCount {
  int seen = 0;
  double expected = 0;
};

/// For each seat, by outcome; or by face, where dice are thrown. Of cards, only the viewer's own
/// count, against the odds of a whole pack.
std::vector<std::map<std::string, ThrowCount>> count_throws(const Position& position, Seat viewer);

/// The same as a table. Throws an Error in a game without chance.
Words describe_throws(const Position& position, Seat viewer);

}  // namespace jeux::session

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/api/position.hpp"
#include "games/notation/form.hpp"

namespace jeux {

/// A tag by which another program's PGN names a game and its rules.
struct RulesTag {
  std::string_view name;
  std::string_view value;
  /// Ours, parted by commas.
  std::string_view variants = {};
};

/// Another program's move, in our words.
struct ForeignMove {
  /// As it would be typed; or the result, if it is a resignation.
  std::string text;
  /// What the word says of the move that is not so under these rules.
  std::string doubt = {};
};

/// How other programs write a game. Its Entry points here, and every member may be left out.
/// Their positions are taken by the game itself, in `own_position_text`.
struct Foreign {
  std::vector<FileForm> forms = {};
  /// The first that fits is taken.
  std::vector<RulesTag> rules_tags = {};
  /// The length of the position that a line begins with, or 0. No other game's may look the same.
  std::size_t (*position_length)(std::string_view line) = nullptr;
  /// Nothing for a word that needs no translation. The position is left as it was.
  std::optional<ForeignMove> (*move)(Position& position, std::string_view word) = nullptr;
};

}  // namespace jeux

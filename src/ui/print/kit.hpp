#pragma once

// What a game is played with, besides its board.

#include <optional>
#include <string>
#include <vector>

#include "base/spelling.hpp"
#include "games/api/game.hpp"

namespace jeux::ui::print {

/// Pieces that are alike.
struct Supply {
  /// With their number as its count.
  Piece face;
  /// What the piece becomes when it is turned over, as when it is crowned or changes sides.
  std::optional<Piece> back;
};

/// The ranks of which a pack has the same number of cards.
struct Ranks {
  int copies = 0;
  Words names;
};

struct Kit {
  std::vector<Supply> supplies;
  /// One throw of the sticks, shells or dice.
  std::optional<Throw> lots;
  std::vector<Ranks> pack;
};

/// Found by watching a few games of random play, so that no game has to list it.
Kit kit_of(const Game& game);

/// "White: soldier × 8".
std::string describe(const Game& game, const Supply& supply);
/// What cannot be cut out of paper, and how to make do: a paragraph each.
Words other_needs(const Kit& kit);

}  // namespace jeux::ui::print

#pragma once

#include "src/record/game_tree.hpp"
#include "src/record/move_text.hpp"

namespace jeux::record {

/// Plays phrases as `player` does, onto a tree's main line, with their marks, comments and
/// variations. What cannot be played of a variation is kept as a comment.
void annotate(GameTree& tree, MovePlayer& player, std::span<const Phrase> phrases);

}  // namespace jeux::record

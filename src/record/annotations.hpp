#pragma once

#include "src/record/move_text.hpp"

namespace jeux::record {

/// Plays phrases as `play_phrases` does, onto a tree's main line, with their marks, comments and
/// variations. What cannot be played of a variation is kept as a comment.
PlayedPhrases add_phrases(GameTree& tree, std::span<const Phrase> phrases,
                          std::string_view claimed = {});

}  // namespace jeux::record

#pragma once

#include <span>

#include "src/record/heading.hpp"

namespace jeux::record {

/// The nearest other rule sets, such as "moulin+standard", under which all the words are legal from
/// where `position` started. It tries no variant, each alone, and each added to those chosen.
Words rules_that_allow(const Position& position, std::span<const Phrase> words, GameShelf& shelf);

}  // namespace jeux::record

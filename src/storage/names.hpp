#pragma once

// The names of people who share a keyboard. A save keeps them in the tags of their seats.

#include "src/storage/saved_game.hpp"

namespace jeux::storage {

/// One for each person's seat, in order. Throws a UsageError.
void name_people(SavedGame& saved, const Words& names);
/// The same back; nothing unless several people play, and have given their names.
Words names_of_people(const SavedGame& saved);
/// Parted by commas, or else by spaces.
Words read_names(std::string_view text);

}  // namespace jeux::storage

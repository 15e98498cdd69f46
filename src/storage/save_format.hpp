#pragma once

// A save is a record, with tags for the seats, the level and the dice.

#include <string>

#include "src/record/record.hpp"
#include "src/storage/saved_game.hpp"

namespace jeux::storage {

/// `names` are those of each seat's person, for where the tags name none.
std::string write_save(const SavedGame& saved, const Words& names, std::vector<Tag> tags);

/// Any record will do: without our tags, the person takes the seat whose turn it is. Throws an
/// Error that names a tag at fault.
SavedGame saved_game_of(const record::Record& record, std::optional<int> usual_level);

/// A record that was not saved by play is known by its text.
std::string game_id(const record::Record& record);

}  // namespace jeux::storage

#pragma once

// A file that a person names for a record, which must never cost them another.

#include <filesystem>
#include <string_view>

#include "base/held_file.hpp"
#include "games/api/game.hpp"
#include "src/storage/storage.hpp"

namespace jeux::storage {

/// Through any link, which a renaming would otherwise replace. Throws an Error.
std::filesystem::path resolve_name(const Storage& storage, std::string_view name);

/// Throws an Error unless the file is new, is empty, or holds only the record with this id.
HeldFile hold_named(const std::filesystem::path& path, std::string_view name, const Game& game,
                    std::string_view id);

}  // namespace jeux::storage

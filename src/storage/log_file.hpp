#pragma once

// Files that only ever gain a line, so that a crash costs that line and no other.

#include <filesystem>
#include <string_view>

#include "base/spelling.hpp"
#include "src/storage/storage.hpp"

namespace jeux::storage {

/// Nothing for a file that is not there or cannot be read. Bytes that are not text spoil their own
/// line alone.
Words read_log(const std::filesystem::path& file);

/// Makes the folder if need be, and first ends a line that was cut short. Throws a system_error.
void append_to_log(const Storage& storage, const std::filesystem::path& file,
                   std::string_view line);

}  // namespace jeux::storage

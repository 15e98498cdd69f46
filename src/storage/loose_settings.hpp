#pragma once

// Release 1.0.0 read settings with a parser that only resembled TOML. What it took must still be
// taken, and what it kept under a name that it misread must still be found.

#include <string_view>

#include "src/storage/settings_file.hpp"
#include "src/storage/storage.hpp"

namespace jeux::storage {

/// Whether the line is blank, or starts with '#' or ';'.
bool is_remark(std::string_view line);
/// Quotes are optional, '#' ends the line even between them, and only a quote can be escaped.
/// Throws a UsageError if there is no '='.
Setting read_loosely(std::string_view line);

/// The person whom the setting names. The first time, they get a copy of the games and results that
/// lie under its loose value; not the originals, since that may be someone's real name too.
Storage user_of_setting(const Storage& account, const Setting& user);

}  // namespace jeux::storage

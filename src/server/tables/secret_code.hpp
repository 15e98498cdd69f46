#pragma once

// Codes that let a guest back in, or a friend join a table: 80 random bits that people can type.

#include <optional>
#include <string>
#include <string_view>

namespace jeux::server::tables {

/// Such as "7k2m-q9xd-04hv-tz6c".
std::string fresh_code();

/// In its usual form, whatever the case and the hyphens, and with O taken for 0 and I or L for 1.
std::optional<std::string> read_code(std::string_view typed);

}  // namespace jeux::server::tables

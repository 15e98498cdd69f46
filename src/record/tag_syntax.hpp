#pragma once

// [Name "value"], both ways.

#include <optional>
#include <string>
#include <string_view>

#include "games/notation/transcript.hpp"

namespace jeux::record {

/// Takes the tag from the front of a text that begins with `[`. If that is malformed, the text is
/// left as it is.
std::optional<Tag> take_tag(std::string_view& text);

/// With its end of line.
std::string tag_line(std::string_view name, std::string_view value);

}  // namespace jeux::record

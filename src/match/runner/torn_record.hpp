#pragma once

#include <string_view>

namespace jeux::match::runner {

/// Whether the text is only the beginning of a game as a match writes it: its own tags, legal
/// actions and its own comments, with no result yet. Anything that a person has added says no.
bool is_torn_record(std::string_view text);

}  // namespace jeux::match::runner

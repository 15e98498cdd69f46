#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace jeux {

constexpr bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// From its first character that is not one of those skipped.
std::string_view skipping(std::string_view text, std::string_view skipped);
/// Without the blanks at its ends.
std::string_view trimmed(std::string_view text);
/// A line's first word, and the rest of it, both trimmed.
std::pair<std::string_view, std::string_view> head_and_rest(std::string_view line);

bool equal_ignoring_case(std::string_view one, std::string_view other);
/// The same for every spelling of a person's name: "zoe" is the "Zoé" of yesterday. A name that
/// would lose letters by folding is kept as it is.
std::string name_key(std::string_view name);

std::string capitalized(std::string_view text);
/// With a capital and a full stop.
std::string as_sentence(std::string_view text);

}  // namespace jeux

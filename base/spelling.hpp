#pragma once

// Words as people type them.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/language.hpp"

namespace jeux {

using Words = std::vector<std::string>;

/// Splits at any of the separators, and drops the empty pieces.
Words split(std::string_view text, std::string_view separators = " \t\r\n");
std::string join(const Words& words, std::string_view separator);

/// Reads one UTF-8 character and moves past it. A malformed byte gives U+FFFD.
char32_t next_character(std::string_view& text);
std::string to_utf8(char32_t character);

/// The nearest ASCII: accents dropped, typographic marks made plain, and `?` for each other cell.
std::string to_ascii(std::string_view text);
/// Makes letter case, accents, spaces and punctuation vanish, to compare names.
std::string fold(std::string_view text);
/// A control character, a separator of lines, or one that changes the direction of writing.
bool steers_text(char32_t character);
/// Replaces control characters and malformed bytes, and cuts the text short with an ellipsis, so
/// that anyone's input can be shown on a terminal.
std::string printable(std::string_view text, std::size_t max_characters = 60);

/// Decimal digits alone, even after a leading zero.
std::optional<std::uint64_t> parse_decimal(std::string_view text);
/// The whole text, with a point whatever the language. NaN is no number.
std::optional<double> parse_real(std::string_view text);
/// With the reader's decimal mark. Without `places`, it has as many as it needs.
std::string decimal(double number, std::optional<int> places = {});
/// A decimal within bounds, or a UsageError that names `what`.
std::uint64_t read_number(std::string_view what, std::string_view text, std::uint64_t least,
                          std::uint64_t most);
/// The place of a word among names, whatever its case and accents, or a UsageError that lists them.
std::size_t read_choice(std::string_view what, std::string_view word,
                        std::span<const std::string_view> names);

/// "; did you mean 'x'?" if a name is near what was typed; failing that, the names if they are few.
std::string suggestion(std::string_view typed, const Words& names);
Translated suggestion_all(std::string_view typed, const Words& names);

}  // namespace jeux

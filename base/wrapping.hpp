#pragma once

// Text measured in character cells.

#include <string>
#include <string_view>

#include "base/spelling.hpp"

namespace jeux {

/// 2 for a wide character, as in Japanese, and 0 for one that combines with the last.
int cell_width(char32_t character);
int width_of(std::string_view text);
/// With spaces added on the right.
std::string padded(std::string_view text, int width);
/// Cut short, and then ended by the mark, if it is too wide.
std::string clipped(std::string_view text, int width, std::string_view mark);
/// Breaks a paragraph at its spaces, but never before the marks that French sets apart.
Words wrap(std::string_view paragraph, int width);

}  // namespace jeux

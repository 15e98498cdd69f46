#pragma once

// Lines for people to read, in the characters and the language that their locale asks for.

#include <string>
#include <string_view>

#include "base/translation.hpp"

namespace jeux {

/// From LC_ALL, LC_MESSAGES, LANG and LANGUAGE, whether or not that locale is installed.
Language locale_language();
/// "en" or "fr". Throws a UsageError.
Language read_language(std::string_view name);

/// At first, whether the locale's characters are anything but UTF-8.
bool ascii_only();
void set_ascii_only(bool ascii);
/// The text itself, or the nearest ASCII if that is all that can be shown.
std::string displayable(std::string_view text);

/// To the standard output.
void print_line(std::string_view text);
/// To the standard error, after "jeux: ".
void print_error(std::string_view text);

}  // namespace jeux

#include "src/record/tag_syntax.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/letters.hpp"
#include "base/spelling.hpp"

namespace jeux::record {
namespace {

/// The number in so many hexadecimal digits after `letter`.
std::optional<char32_t> escaped_code(std::string_view text, char letter, std::size_t digits) {
  if (text.size() <= digits || text.front() != letter) return std::nullopt;
  unsigned code = 0;
  const char* end = text.data() + 1 + digits;
  if (std::from_chars(&text[1], end, code, 16).ptr != end) return std::nullopt;
  return code;
}

/// Reads what follows a backslash. One that escapes nothing stands for itself.
std::string unescape(std::string_view& text) {
  if (const auto code = escaped_code(text, 'x', 2); code && *code < 0x80) {
    text.remove_prefix(3);
    return {static_cast<char>(*code)};
  }
  if (const auto code = escaped_code(text, 'u', 4); code && steers_text(*code)) {
    text.remove_prefix(5);
    return to_utf8(*code);
  }
  if (!text.starts_with('"') && !text.starts_with('\\')) return "\\";
  const char letter = text.front();
  text.remove_prefix(1);
  return {letter};
}

/// Reads up to the quotation mark that a `]` follows, since people leave inner ones unescaped.
std::optional<std::string> take_quoted(std::string_view& text) {
  std::string value;
  for (text.remove_prefix(1); !text.empty();) {
    const char letter = text.front();
    text.remove_prefix(1);
    if (letter == '"' && trimmed(text).starts_with(']')) {
      text = trimmed(text).substr(1);
      return value;
    }
    value += letter == '\\' ? unescape(text) : std::string{letter};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Tag> take_tag(std::string_view& text) {
  std::string_view rest = trimmed(text.substr(1));
  Tag tag{std::string(rest.substr(0, rest.find_first_of(" \t\"]")))};
  rest = trimmed(rest.substr(tag.name.size()));
  if (tag.name.empty()) return std::nullopt;
  if (rest.starts_with('"')) {
    const std::optional<std::string> value = take_quoted(rest);
    if (!value) return std::nullopt;
    tag.value = *value;
  } else {
    const std::size_t end = rest.find(']');
    if (end == std::string_view::npos) return std::nullopt;
    tag.value = trimmed(rest.substr(0, end));
    rest.remove_prefix(end + 1);
  }
  text = rest;
  return tag;
}

std::string tag_line(std::string_view name, std::string_view value) {
  std::string escaped;
  while (!value.empty()) {
    const char32_t character = next_character(value);
    const auto code = static_cast<unsigned>(character);
    if (character == '"' || character == '\\') escaped += '\\';
    if (!steers_text(character)) {
      escaped += to_utf8(character);
    } else {
      escaped += code < 0x80 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
    }
  }
  return fmt::format("[{} \"{}\"]\n", name, escaped);
}

}  // namespace jeux::record

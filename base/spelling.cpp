#include "base/spelling.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"

namespace jeux {
namespace {

constexpr char32_t replacement_character = 0xfffd;

std::string plain_spelling(char32_t character) {
  // Unicode does not decompose these.
  static constexpr std::array<std::pair<std::u32string_view, std::string_view>, 16> spellings{{
      {U"œ", "oe"},
      {U"Œ", "OE"},
      {U"æ", "ae"},
      {U"‘’ʼ", "'"},
      {U"“”«»", "\""},
      {U"‐‑‒–—−", "-"},
      {U"…", "..."},
      {U"×", "x"},
      {U"±", "+/-"},
      {U"·", "."},
      {U"→", ">"},
      {U"←", "<"},
      {U"½", "1/2"},
      {U"\u00a0\u202f", " "},
      {U"↑", "^"},
      {U"↓", "v"},
  }};
  for (const auto& [characters, plain] : spellings) {
    if (characters.find(character) != std::u32string_view::npos) return std::string(plain);
  }
  std::array<utf8proc_int32_t, 4> parts{};
  utf8proc_decompose_char(static_cast<int>(character), parts.data(), parts.size(),
                          UTF8PROC_DECOMPOSE, nullptr);
  const bool latin = (parts[0] >= 'a' && parts[0] <= 'z') || (parts[0] >= 'A' && parts[0] <= 'Z');
  return latin ? to_utf8(parts[0]) : std::string(cell_width(character), '?');
}

std::size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<std::size_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : left) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == right[column - 1] ? 0 : 1);
      diagonal =
          std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

bool steers_text(char32_t character) {
  const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
  const bool reorders = character == 0x61c || character == 0x200e || character == 0x200f ||
                        (character >= 0x2028 && character <= 0x202e) ||
                        (character >= 0x2066 && character <= 0x2069);
  return control || reorders;
}

Words split(std::string_view text, std::string_view separators) {
  Words words;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    words.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

std::string join(const Words& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) {
    if (&word != words.data()) text += separator;
    text += word;
  }
  return text;
}

char32_t next_character(std::string_view& text) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  utf8proc_int32_t character = 0;
  std::ptrdiff_t length = utf8proc_iterate(bytes, std::ssize(text), &character);
  if (length <= 0) {
    // What is left of a broken character goes with its first byte.
    length = 1;
    while (bytes[0] >= 0xc2 && length < std::ssize(text) && bytes[length] >> 6U == 2) ++length;
  }
  text.remove_prefix(length);
  return character < 0 ? replacement_character : static_cast<char32_t>(character);
}

std::string to_utf8(char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.data(),
          bytes.data() + utf8proc_encode_char(static_cast<int>(character), bytes.data())};
}

std::string to_ascii(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t character = next_character(text);
    if (character < 0x80) {
      plain += static_cast<char>(character);
    } else {
      plain += plain_spelling(character);
    }
  }
  return plain;
}

std::string fold(std::string_view text) {
  std::string folded;
  for (const char letter : to_ascii(text)) {
    if (letter >= 'A' && letter <= 'Z') folded += static_cast<char>(letter - 'A' + 'a');
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) folded += letter;
  }
  return folded;
}

std::string printable(std::string_view text, std::size_t max_characters) {
  std::string shown;
  for (std::size_t length = 0; !text.empty(); ++length) {
    if (length == max_characters) return shown + "...";
    const char32_t character = next_character(text);
    const bool unfit = steers_text(character) || character == replacement_character;
    shown += to_utf8(unfit ? U'?' : character);
  }
  return shown;
}

std::optional<std::uint64_t> parse_decimal(std::string_view text) {
  std::uint64_t number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error != std::errc{} || end != last) return std::nullopt;
  return number;
}

std::optional<double> parse_real(std::string_view text) {
  double number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error != std::errc{} || end != last || std::isnan(number)) return std::nullopt;
  return number;
}

std::string decimal(double number, std::optional<int> places) {
  std::string text = places ? fmt::format("{:.{}f}", number, *places) : fmt::format("{}", number);
  if (language() == Language::French) std::ranges::replace(text, '.', ',');
  return text;
}

std::uint64_t read_number(std::string_view what, std::string_view text, std::uint64_t least,
                          std::uint64_t most) {
  const auto number = parse_decimal(text);
  if (!number || *number < least || *number > most) {
    throw UsageError(tr("{} takes a whole number from {} to {}, not '{}'", printable(what, 200),
                        least, most, printable(text)));
  }
  return *number;
}

std::size_t read_choice(std::string_view what, std::string_view word,
                        std::span<const std::string_view> names) {
  Words shown;
  for (const std::string_view name : names) {
    if (fold(word) == fold(name) || fold(word) == fold(translate(name, Language::French)))
      return shown.size();
    shown.push_back(tr(name));
  }
  throw UsageError(
      tr("{} takes {}, not '{}'", printable(what, 200), join(shown, ", "), printable(word)));
}

std::string suggestion(std::string_view typed, const Words& names) {
  return suggestion_all(typed, names).in();
}

Translated suggestion_all(std::string_view typed, const Words& names) {
  const std::string wanted = fold(typed.substr(0, 100));
  const std::string* nearest = nullptr;
  std::size_t least = (wanted.size() + 2) / 3 + 1;
  for (const std::string& name : names) {
    const bool begun = wanted.size() >= 3 && fold(name).starts_with(wanted);
    const std::size_t distance = begun ? 1 : edit_distance(wanted, fold(name));
    if (distance < least && distance < wanted.size()) {
      least = distance;
      nearest = &name;
    }
  }
  if (nearest) return tr_all("; did you mean '{}'?", *nearest);
  return names.empty() || names.size() > 16 ? Translated()
                                            : tr_all("; choose from: {}", join(names, ", "));
}

}  // namespace jeux

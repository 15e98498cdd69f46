#include "base/spelling.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <utility>

#include "base/translation.hpp"

namespace jeux {
namespace {

constexpr char32_t replacement_character = 0xfffd;

std::string_view plain_spelling(char32_t character) {
  static constexpr std::array<std::pair<std::u32string_view, std::string_view>, 30> spellings{{
      {U"àáâãäåā", "a"}, {U"ÀÁÂÃÄÅĀ", "A"}, {U"èéêëē", "e"},  {U"ÈÉÊËĒ", "E"},
      {U"ìíîïī", "i"},   {U"ÌÍÎÏĪ", "I"},   {U"òóôõöō", "o"}, {U"ÒÓÔÕÖŌ", "O"},
      {U"ùúûüū", "u"},   {U"ÙÚÛÜŪ", "U"},   {U"ç", "c"},      {U"Ç", "C"},
      {U"ñ", "n"},       {U"ÿý", "y"},      {U"œ", "oe"},     {U"Œ", "OE"},
      {U"æ", "ae"},      {U"‘’ʼ", "'"},     {U"“”«»", "\""},  {U"‐‑‒–—−", "-"},
      {U"…", "..."},     {U"×", "x"},       {U"±", "+/-"},    {U"·", "."},
      {U"→", ">"},       {U"←", "<"},       {U"½", "1/2"},    {U"\u00a0\u202f", " "},
      {U"↑", "^"},       {U"↓", "v"},
  }};
  if (character >= 0x300 && character <= 0x36f) return "";  // a combining accent
  for (const auto& [characters, plain] : spellings) {
    if (characters.find(character) != std::u32string_view::npos) return plain;
  }
  return "?";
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

bool steers_a_terminal(char32_t character) {
  const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
  const bool reorders =
      (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
  return control || reorders;
}

}  // namespace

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
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xc2 || lead > 0xf4) return replacement_character;
  const unsigned following = 1U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
  char32_t character = lead & (0x3fU >> following);
  for (unsigned index = 0; index < following; ++index) {
    const unsigned byte = text.empty() ? 0 : static_cast<unsigned char>(text.front());
    if ((byte & 0xc0U) != 0x80) return replacement_character;
    character = character << 6U | (byte & 0x3fU);
    text.remove_prefix(1);
  }
  constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xd800 && character <= 0xdfff;
  const bool valid = character >= smallest[following] && character <= 0x10ffff && !surrogate;
  return valid ? character : replacement_character;
}

std::string to_utf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  unsigned following = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
  std::string bytes{static_cast<char>(0xff80U >> following | character >> 6 * following)};
  while (following-- > 0) bytes += static_cast<char>(0x80U | (character >> 6 * following & 0x3fU));
  return bytes;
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
    const bool unfit = steers_a_terminal(character) || character == replacement_character;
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

std::string suggestion(std::string_view typed, const Words& names) {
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
  if (nearest) return tr("; did you mean '{}'?", *nearest);
  return names.empty() || names.size() > 16 ? "" : tr("; choose from: {}", join(names, ", "));
}

}  // namespace jeux

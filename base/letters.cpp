#include "base/letters.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "base/spelling.hpp"

namespace jeux {

std::string_view skipping(std::string_view text, std::string_view skipped) {
  return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

std::string_view trimmed(std::string_view text) {
  // With the mark that ends a file under DOS.
  constexpr std::string_view blanks = " \t\r\n\f\v\x1a";
  text = skipping(text, blanks);
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::pair<std::string_view, std::string_view> head_and_rest(std::string_view line) {
  line = trimmed(line);
  const std::string_view head = line.substr(0, line.find_first_of(" \t"));
  return {head, trimmed(line.substr(head.size()))};
}

bool equal_ignoring_case(std::string_view one, std::string_view other) {
  const auto lower = [](std::string_view& text) {
    // Records are compared with tokens letter by letter, and those are ASCII.
    if (const int letter = static_cast<unsigned char>(text.front()); letter < 0x80) {
      text.remove_prefix(1);
      return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    }
    return utf8proc_tolower(static_cast<int>(next_character(text)));
  };
  while (!one.empty() && !other.empty()) {
    if (lower(one) != lower(other)) return false;
  }
  return one.empty() && other.empty();
}

std::string name_key(std::string_view name) {
  // Keys lead to folders and to seats, so the characters that they fold can never change.
  constexpr std::u32string_view foldable =
      U"àáâãäåāÀÁÂÃÄÅĀèéêëēÈÉÊËĒìíîïīÌÍÎÏĪòóôõöōÒÓÔÕÖŌùúûüūÙÚÛÜŪçÇñÿýœŒæ"
      U"‘’ʼ“”«»‐‑‒–—−…×±·→←↑↓½\u00a0\u202f";
  for (std::string_view rest = name; !rest.empty();) {
    const char32_t character = next_character(rest);
    const bool ascii = character < 0x80 && character != '?';
    const bool accent = character >= 0x300 && character <= 0x36f;
    if (!ascii && !accent && foldable.find(character) == std::u32string_view::npos)
      return std::string(name);
  }
  const std::string key = fold(name);
  return key.empty() ? std::string(name) : key;
}

std::string capitalized(std::string_view text) {
  if (text.empty()) return {};
  const int initial = utf8proc_totitle(static_cast<int>(next_character(text)));
  return to_utf8(initial) + std::string(text);
}

std::string as_sentence(std::string_view text) {
  if (text.empty()) return {};
  // A point's name keeps its case, which may tell it from another.
  const std::string_view word = text.substr(0, text.find(' '));
  const bool name = word.find_first_of("0123456789") != std::string_view::npos ||
                    (word.size() == 1 && !text.starts_with("a "));
  const std::string sentence = name ? std::string(text) : capitalized(text);
  const bool ended =
      text.ends_with("…") || std::string_view(".!?").find(text.back()) != std::string_view::npos;
  return ended ? sentence : sentence + ".";
}

}  // namespace jeux

#include "base/letters.hpp"

#include <algorithm>
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux {

std::string_view trimmed(std::string_view text) {
  // With the mark that ends a file under DOS.
  constexpr std::string_view blanks = " \t\r\n\f\v\x1a";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool equal_ignoring_case(std::string_view one, std::string_view other) {
  const auto lower = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  };
  return std::ranges::equal(one, other, {}, lower, lower);
}

std::string name_key(std::string_view name) {
  const bool latin = to_ascii(name).find('?') == std::string::npos && !fold(name).empty();
  return latin ? fold(name) : std::string(name);
}

std::string capitalized(std::string_view text) {
  if (text.empty()) return {};
  const char32_t initial = next_character(text);
  const bool small = (initial >= U'a' && initial <= U'z') || (initial >= U'à' && initial <= U'ö');
  return to_utf8(small ? initial - (U'a' - U'A') : initial) + std::string(text);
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

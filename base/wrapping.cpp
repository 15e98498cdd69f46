#include "base/wrapping.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace jeux {
namespace {

Words unbreakable_runs(std::string_view paragraph) {
  Words runs;
  for (const std::string& word : split(paragraph)) {
    const bool closes = word.starts_with("»") || word.starts_with('%') || word == ":" ||
                        word == ";" || word == "!" || word == "?";
    if (!runs.empty() && (closes || runs.back().ends_with("«"))) {
      runs.back() += " " + word;
    } else {
      runs.push_back(word);
    }
  }
  return runs;
}

}  // namespace

int cell_width(char32_t character) {
  return character < 0x80 ? 1 : utf8proc_charwidth(static_cast<int>(character));
}

int width_of(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += cell_width(next_character(text));
  return width;
}

std::string padded(std::string_view text, int width) {
  return std::string(text) + std::string(std::max(width - width_of(text), 0), ' ');
}

std::string clipped(std::string_view text, int width, std::string_view mark) {
  if (width_of(text) <= width) return std::string(text);
  std::string kept;
  for (int room = width - width_of(mark); !text.empty();) {
    const char32_t character = next_character(text);
    room -= cell_width(character);
    if (room < 0) break;
    kept += to_utf8(character);
  }
  return kept + std::string(mark);
}

Words wrap(std::string_view paragraph, int width) {
  Words lines;
  for (const std::string& run : unbreakable_runs(paragraph)) {
    if (lines.empty() || width_of(lines.back()) + 1 + width_of(run) > width) {
      lines.push_back(run);
    } else {
      lines.back() += " " + run;
    }
  }
  return lines;
}

}  // namespace jeux

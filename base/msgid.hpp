#pragma once

namespace jeux {

/// Marks English text for the translators. Whoever shows it later passes it through `tr`.
constexpr const char* msgid(const char* english) {
  return english;
}

}  // namespace jeux

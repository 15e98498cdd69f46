#include "src/ui/plain/typed_words.hpp"

#include <algorithm>

#include "base/letters.hpp"

namespace jeux::ui::plain {

std::optional<session::Verb> common_verb(std::string_view line) {
  using enum session::Verb;
  if (trimmed(line) == "?") return Help;
  for (const session::VerbInfo& info : session::verbs()) {
    const bool common = info.verb == Help || info.verb == Menu || info.verb == Quit;
    if (common && info.is_named(line)) return info.verb;
  }
  return std::nullopt;
}

bool is_one_of(std::string_view typed, std::string_view words) {
  return std::ranges::count(split(words), fold(typed)) > 0;
}

}  // namespace jeux::ui::plain

#include <algorithm>

#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/guide/guide.hpp"

namespace jeux {
namespace {

using Entries = std::vector<const Entry*>;

/// From the surest to the loosest.
enum class Match : std::uint8_t { Keyword, Name, Description };

/// Folded, and less the mark of a plural.
std::string stem_of(std::string_view word) {
  std::string stem = fold(word);
  if (stem.size() > 3 && stem.ends_with('s')) stem.pop_back();
  return stem;
}

Words names_of(const Entry& entry) {
  Words names{std::string(entry.id)};
  names.insert(names.end(), entry.aliases.begin(), entry.aliases.end());
  for (const char* text : {entry.name, entry.origin, category_name(entry.category)})
    names.insert(names.end(), {text, std::string(translate(text, Language::French))});
  return names;
}

bool matches(const Entry& entry, std::string_view text, Match match) {
  const Profile* profile = profile_of(entry);
  const Words keywords = profile != nullptr ? profile->keywords : Words{};
  const std::string sought = fold(text);
  const auto holds = [&](const std::string& name) {
    return fold(name).find(sought) != std::string::npos;
  };
  const auto begins = [&](const std::string& word) { return fold(word).starts_with(sought); };
  const auto equals = [&](const std::string& word) { return stem_of(word) == stem_of(text); };
  switch (match) {
    case Match::Keyword: return std::ranges::any_of(keywords, equals);
    case Match::Name:
      return std::ranges::any_of(names_of(entry), holds) || std::ranges::any_of(keywords, begins);
    default: return holds(tr(entry.summary));
  }
}

Entries games_matching(std::string_view text, Match match) {
  Entries found;
  for (const Entry& entry : catalogue()) {
    if (matches(entry, text, match)) found.push_back(&entry);
  }
  return found;
}

Entries games_named(std::string_view text) {
  const Entries described = games_matching(text, Match::Keyword);
  return described.empty() ? games_matching(text, Match::Name) : described;
}

/// "jeux de dés", or "easy african games": those that fit every word which says something.
Entries games_fitting_each(const Words& words) {
  const Words idle{"game", "of", "from", "jeu", "jeux", "de", "d", "du", "en"};
  Entries found = games_matching("", Match::Name);
  for (const std::string& word : words) {
    if (std::ranges::count(idle, stem_of(word)) > 0) continue;
    const Entries fitting = games_named(word);
    std::erase_if(found,
                  [&](const Entry* entry) { return std::ranges::count(fitting, entry) == 0; });
  }
  return found;
}

}  // namespace

std::vector<const Entry*> search_games(std::string_view text) {
  Entries found = games_named(text);
  const Words words = split(text, " ',");
  if (found.empty() && words.size() > 1) found = games_fitting_each(words);
  return found.empty() ? games_matching(text, Match::Description) : found;
}

}  // namespace jeux

#include "games/catalogue.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"

namespace jeux {

/// Written by the build, from the folders that hold a family.
std::vector<Entry> entries_of_all_families();

namespace {

bool answers_to(const Entry& entry, const std::string& folded) {
  const auto fits = [&](std::string_view name) { return fold(name) == folded; };
  const std::string french(translate(entry.name, Language::French));
  const auto fits_after = [&](const char* article) { return fits(article + french); };
  return fits(entry.id) || std::ranges::any_of(entry.aliases, fits) || fits(entry.name) ||
         std::ranges::any_of(std::array{"", "le", "la", "les", "l"}, fits_after);
}

std::string_view find_variant(const Entry& entry, std::string_view name) {
  Words ids;
  for (const Variant& variant : entry.variants) {
    if (fold(variant.id) == fold(name) ||
        fold(translate(variant.id, Language::French)) == fold(name))
      return variant.id;
    ids.push_back(variant_name(variant.id));
  }
  if (ids.empty())
    throw UsageError(tr("{} has no variants, so no '{}'", entry.id, printable(name)));
  throw UsageError(
      tr("{} has no variant '{}'{}", entry.id, printable(name), suggestion(name, ids)));
}

}  // namespace

const std::vector<Entry>& catalogue() {
  static const std::vector<Entry> entries = [] {
    std::vector<Entry> all = entries_of_all_families();
    std::ranges::sort(all, {},
                      [](const Entry& entry) { return std::tuple(entry.category, entry.id); });
    return all;
  }();
  return entries;
}

const char* category_name(Category category) {
  constexpr std::array names{msgid("alignment"),   msgid("hunt"), msgid("battle"),
                             msgid("arrangement"), msgid("race"), msgid("chance")};
  return names[static_cast<std::size_t>(category)];
}

const Entry& find_entry(std::string_view name) {
  // Each game of a file names its rules, and nearly always by their id.
  if (const auto exact = std::ranges::find(catalogue(), name, &Entry::id);
      exact != catalogue().end())
    return *exact;
  const std::string folded = fold(name);
  Words names;
  for (const Entry& entry : catalogue()) {
    if (answers_to(entry, folded)) return entry;
    names.emplace_back(entry.id);
  }
  for (const Entry& entry : catalogue()) {
    for (const std::string_view alias : entry.aliases) names.emplace_back(alias);
  }
  const std::string hint = suggestion(name, names);
  throw UsageError(tr("no game '{}'{}", printable(name),
                      hint.empty() ? tr("; 'jeux list' names them all") : hint));
}

Selection select_game(std::string_view name, const Words& variants) {
  const std::size_t plus = std::min(name.find('+'), name.size());
  const Entry& entry = find_entry(name.substr(0, plus));
  std::set<std::string_view> wanted;
  for (const std::string& variant :
       split(std::string(name.substr(plus)) + "," + join(variants, ","), "+,")) {
    wanted.insert(find_variant(entry, variant));
  }
  Selection selection{&entry, {}};
  for (const Variant& variant : entry.variants) {
    const bool implied = std::ranges::any_of(entry.variants, [&](const Variant& other) {
      return other.implies == variant.id && wanted.contains(other.id);
    });
    if (wanted.contains(variant.id) && wanted.contains(variant.excludes)) {
      throw UsageError(tr("the variants '{}' and '{}' of {} exclude each other", variant.id,
                          variant.excludes, entry.id));
    }
    if (implied || wanted.contains(variant.id)) selection.variants.emplace_back(variant.id);
  }
  return selection;
}

std::shared_ptr<const Game> make_game(std::string_view name, const Words& variants) {
  const Selection selection = select_game(name, variants);
  return selection.entry->make(selection);
}

}  // namespace jeux

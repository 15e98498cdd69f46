#include "games/catalogue.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>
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

bool is_named(std::string_view id, std::string_view typed) {
  return fold(id) == fold(typed) || fold(translate(id, Language::French)) == fold(typed);
}

std::string_view find_variant(const Entry& entry, std::string_view name) {
  Words ids;
  for (const Variant& variant : entry.variants) {
    if (is_named(variant.id, name)) return variant.id;
    ids.push_back(variant_name(variant.id));
  }
  for (const Parameter& parameter : Selection{&entry, {}}.parameters()) {
    if (is_named(parameter.id, name)) {
      throw UsageError(
          tr("'{0}' takes a number, as in {0}={1}", variant_name(parameter.id), parameter.usual));
    }
  }
  if (ids.empty())
    throw UsageError(tr("{} has no variants, so no '{}'", entry.id, printable(name)));
  throw UsageError(
      tr("{} has no variant '{}'{}", entry.id, printable(name), suggestion(name, ids)));
}

[[noreturn]] void refuse_together(const Entry& entry, std::string_view one,
                                  std::string_view other) {
  throw UsageError(tr("the variants '{}' and '{}' of {} exclude each other", one, other, entry.id));
}

/// NAME=N, as it was typed.
struct HouseRule {
  std::string_view parameter;
  std::string value;

  std::string text() const { return std::string(parameter) + "=" + printable(value); }
};

HouseRule read_house_rule(const Selection& selection, const std::string& typed) {
  const std::size_t equals = typed.find('=');
  const std::string name = typed.substr(0, equals);
  Words ids;
  for (const Parameter& parameter : selection.parameters()) {
    if (is_named(parameter.id, name))
      return {parameter.id, join(split(typed.substr(equals + 1)), " ")};
    ids.push_back(variant_name(parameter.id));
  }
  throw UsageError(
      tr("{} has no number '{}'{}", selection.name(), printable(name), suggestion(name, ids)));
}

void set_numbers(Selection& selection, const Words& typed) {
  std::vector<HouseRule> rules;
  for (const std::string& text : typed) rules.push_back(read_house_rule(selection, text));
  // One by one, since a number may change the range of the next.
  for (std::size_t index = 0; index < selection.parameters().size(); ++index) {
    const Parameter parameter = selection.parameters()[index];
    const auto first = std::ranges::find(rules, parameter.id, &HouseRule::parameter);
    if (first == rules.end()) continue;
    const auto value =
        static_cast<int>(read_number(selection.name() + "+" + variant_name(parameter.id),
                                     first->value, parameter.least, parameter.most));
    for (const HouseRule& other : rules) {
      if (other.parameter == parameter.id &&
          parse_decimal(other.value) != parse_decimal(first->value))
        refuse_together(*selection.entry, first->text(), other.text());
    }
    const Variant* setter = selection.setter_of(parameter.id);
    if (setter != nullptr && value != parameter.usual)
      refuse_together(*selection.entry, setter->id, first->text());
    selection.set(parameter, value);
  }
}

}  // namespace

const std::vector<Entry>& catalogue() {
  static const std::vector<Entry> entries = [] {
    std::vector<Entry> all = entries_of_all_families();
    for (const Entry& entry : all) {
      if (entry.parameters == nullptr || entry.make == nullptr)
        throw std::logic_error(std::string(entry.id) + ": an entry needs `parameters` and `make`");
    }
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

bool names_a_game(std::string_view word) try {
  find_entry(word.substr(0, word.find('+')));
  return true;
} catch (const UsageError&) {
  return false;
}

Selection select_game(std::string_view name, const Words& variants) {
  const std::size_t plus = std::min(name.find('+'), name.size());
  const Entry& entry = find_entry(name.substr(0, plus));
  std::set<std::string_view> wanted;
  Words numbers;
  for (const std::string& variant :
       split(std::string(name.substr(plus)) + "," + join(variants, ","), "+,")) {
    if (variant.find('=') == std::string::npos) {
      wanted.insert(find_variant(entry, variant));
    } else {
      numbers.push_back(variant);
    }
  }
  Selection selection{&entry, {}};
  for (const Variant& variant : entry.variants) {
    const bool implied = std::ranges::any_of(entry.variants, [&](const Variant& other) {
      return other.implies == variant.id && wanted.contains(other.id);
    });
    if (wanted.contains(variant.id) && wanted.contains(variant.excludes))
      refuse_together(entry, variant.id, variant.excludes);
    if (implied || wanted.contains(variant.id)) selection.variants.emplace_back(variant.id);
  }
  if (!numbers.empty()) set_numbers(selection, numbers);
  return selection;
}

std::shared_ptr<const Game> make_game(std::string_view name, const Words& variants) {
  const Selection selection = select_game(name, variants);
  return selection.entry->make(selection);
}

}  // namespace jeux

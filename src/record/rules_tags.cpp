#include "src/record/rules_tags.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/notation/foreign.hpp"

namespace jeux::record {
namespace {

Selection with_variants(std::string_view game, const std::string& variants) {
  Selection plain = select_game(game);
  const std::string folded = fold(variants);
  // PGN's ways of saying that there is none.
  const bool usual = folded == "standard" || folded == "normal" || folded == "fromposition";
  const bool ours = std::ranges::count(plain.entry->variants, folded, &Variant::id) > 0;
  if (folded.empty() || (usual && !ours)) return plain;
  try {
    return select_game(game, split(variants, " ,+"));
  } catch (const UsageError&) {
    // The words may be one name, which the error should then give whole.
    return select_game(game, {variants});
  }
}

/// Some programs name the game in the Variant tag, ahead of its variants.
std::optional<Selection> game_in_variant(const std::string& variants) {
  constexpr std::ptrdiff_t longest_name = 6;
  const Words words = split(variants, " ,+");
  for (auto end = words.begin() + std::min(std::ssize(words), longest_name); end != words.begin();
       --end) {
    const Entry* entry = nullptr;
    try {
      entry = &find_entry(join({words.begin(), end}, " "));
    } catch (const UsageError&) {
      continue;
    }
    return with_variants(entry->id, join({end, words.end()}, " "));
  }
  return std::nullopt;
}

/// `named` is the game that a Game tag gives, or null.
std::optional<Selection> foreign_rules(const Record& record, const Entry* named,
                                       const Game* assumed) {
  const std::string variants = record.tag("Variant").value_or("");
  for (const Entry& entry : catalogue()) {
    if (!entry.foreign || (named && named != &entry)) continue;
    for (const RulesTag& known : entry.foreign->rules_tags) {
      if (fold(record.tag(known.name).value_or("")) != fold(known.value)) continue;
      // Any other tag tells only the program, and so what it usually plays.
      if (known.name != "Variant") {
        if (!variants.empty()) return with_variants(entry.id, variants);
        const bool asked = assumed != nullptr && &assumed->entry() == &entry;
        if (asked && !assumed->selection().variants.empty()) return assumed->selection();
      }
      return select_game(entry.id, {std::string(known.variants)});
    }
  }
  return std::nullopt;
}

}  // namespace

Selection rules_in_tags(const Record& record, const Game* assumed) {
  std::string name = record.tag("Game").value_or("");
  // In a tournament's file, a Game tag may be a mere number.
  if (parse_decimal(name)) name.clear();
  const std::string variants = record.tag("Variant").value_or("");
  const bool ours = record.tag("Format").has_value();
  std::optional<Selection> rules;
  if (!ours)
    rules = foreign_rules(record, name.empty() ? nullptr : select_game(name).entry, assumed);
  if (!rules) rules = name.empty() ? game_in_variant(variants) : with_variants(name, variants);
  if (!rules && !assumed) throw Error(tr("the file does not name its game; give --game"));
  if (!rules) rules = with_variants(assumed->entry().id, variants);
  const bool unsaid = rules->variants.empty() && (!ours || name.empty());
  return unsaid && assumed && &assumed->entry() == rules->entry ? assumed->selection() : *rules;
}

}  // namespace jeux::record

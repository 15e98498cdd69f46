#include "games/notation/game_texts.hpp"

#include "base/spelling.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"

namespace jeux {

std::string game_title(const Game& game) {
  Words variants;
  for (const std::string& id : game.selection().variants) variants.push_back(variant_name(id));
  return tr(game.entry().name) + (variants.empty() ? "" : " (" + join(variants, ", ") + ")");
}

std::string imbalance_of(const Selection& selection) {
  const Entry& entry = *selection.entry;
  if (entry.imbalance == nullptr || !selection.variants.empty()) return {};
  if (entry.fairer_variant.empty()) return tr(entry.imbalance);
  return tr("{} The variant '{}' is fairer.", tr(entry.imbalance),
            variant_name(entry.fairer_variant));
}

std::string describe_variant(const Selection& selection, const Variant& variant) {
  const std::string name = variant_name(variant.id);
  return selection.has(variant.id) ? tr("{} (in play): {}", name, tr(variant.summary))
                                   : tr("{}: {}", name, tr(variant.summary));
}

}  // namespace jeux

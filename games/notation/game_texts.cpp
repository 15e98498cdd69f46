#include "games/notation/game_texts.hpp"

#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux {

std::string game_title(const Game& game) {
  const Words& variants = game.selection().variants;
  return tr(game.entry().name) + (variants.empty() ? "" : " (" + join(variants, ", ") + ")");
}

std::string imbalance_of(const Selection& selection) {
  const Entry& entry = *selection.entry;
  if (entry.imbalance == nullptr || !selection.variants.empty()) return {};
  if (entry.fairer_variant.empty()) return tr(entry.imbalance);
  return tr("{} The variant '{}' is fairer.", tr(entry.imbalance), entry.fairer_variant);
}

std::string describe_variant(const Selection& selection, const Variant& variant) {
  return selection.has(variant.id) ? tr("{} (in play): {}", variant.id, tr(variant.summary))
                                   : tr("{}: {}", variant.id, tr(variant.summary));
}

}  // namespace jeux

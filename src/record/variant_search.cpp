#include "src/record/variant_search.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "games/catalogue.hpp"
#include "src/record/move_text.hpp"

namespace jeux::record {

Words rules_that_allow(const Position& position, std::span<const Phrase> words, GameShelf& shelf) {
  const Selection& chosen = position.game().selection();
  const std::string origin = position.origin();
  Words names;
  const auto try_variants = [&](const Words& variants) {
    try {
      const Selection selection = select_game(chosen.entry->id, variants);
      if (selection.name() == chosen.name() || std::ranges::count(names, selection.name()) > 0)
        return;
      const Game& game = *shelf.game(selection);
      MovePlayer player;
      player.play(*game.start_at(origin), words);
      if (!player.refused) names.push_back(selection.name());
    } catch (const Error&) {
      // The variants exclude each other, or the position does not suit them.
      return;
    }
  };
  try_variants({});
  // Most variants would then do as well, and are not worth naming.
  if (!names.empty()) return names;
  for (const Variant& variant : chosen.entry->variants) {
    Words added = chosen.variants;
    added.emplace_back(variant.id);
    const std::size_t found = names.size();
    try_variants(added);
    if (names.size() == found && !chosen.variants.empty()) try_variants({added.back()});
  }
  return names;
}

}  // namespace jeux::record

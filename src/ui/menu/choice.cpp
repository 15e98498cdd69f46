#include "src/ui/menu/choice.hpp"

#include <algorithm>

namespace jeux::ui::menu {

int proposed_level(const storage::PlayOptions& options, const storage::Results& results,
                   const Entry& entry) {
  int level = storage::auto_level;
  for (const storage::Result& result : results) {
    if (result.game == entry.id) level = result.strength ? storage::auto_level : result.level;
  }
  return std::min(options.level.value_or(options.usual_level.value_or(level)), options.level_cap);
}

session::GameStart proposed_game(const Selection& rules, storage::PlayOptions options,
                                 const storage::Storage& storage) {
  options.game = rules.name();
  options.variants.clear();
  options.level = proposed_level(options, storage::read_results(storage), *rules.entry);
  return session::open_new_game(options);
}

}  // namespace jeux::ui::menu

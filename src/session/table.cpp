#include "src/session/table.hpp"

#include "games/core/text.hpp"

namespace jeux {

Event hint_event(const Game& game, Action action) {
  return {Event::Kind::Hint, tr("Hint: {}", game.token(action)), action};
}

}  // namespace jeux

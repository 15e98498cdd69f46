#include "src/session/game_client.hpp"

#include "base/translation.hpp"

namespace jeux::session {

Event hint_event(const Game& game, Action action) {
  return {Event::Kind::Hint, tr("Hint: {}", game.token(action)), action};
}

}  // namespace jeux::session

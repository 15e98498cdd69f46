#include "src/session/game_client.hpp"

#include "base/translation.hpp"
#include "games/notation/wording.hpp"

namespace jeux::session {

Event hint_event(const Game& game, Action action) {
  return {Event::Kind::Hint, tr("Hint: {}", shown_token(game, action)), action};
}

}  // namespace jeux::session

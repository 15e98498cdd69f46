#pragma once

#include <functional>

#include "src/session/game_client.hpp"

namespace jeux::session {

/// A visit from a game to the study board.
struct Detour {
  /// `Review` or `Study`.
  Verb verb;
  /// The number of actions after which the board opens.
  std::size_t step = 0;
  bool turned = false;
};

/// Shows the board until the person leaves it, for the game unless a parting is given. Throws an
/// Error.
using TakeDetour = std::function<std::optional<Parting>(GameClient&, const Detour&)>;

}  // namespace jeux::session

#pragma once

#include <optional>

#include "src/session/turn_list.hpp"
#include "src/ui/tui/emblems.hpp"
#include "src/ui/tui/spots.hpp"

namespace jeux::ui::tui {

struct MoveList {
  const session::TurnList* list = nullptr;
  /// In a review, how many actions the board shows. The list turns to their page.
  std::optional<std::size_t> step;
  /// Otherwise, how many of the last turns have been scrolled out of sight.
  std::size_t scrolled = 0;
  session::TurnList::Sign sign;
};

/// A turn a row. Each is a `Spot::Step`, for the position after it.
render::Canvas draw_move_list(const MoveList& moves, const Game& game, const Emblems& emblems,
                              Cell room, SpotMap& spots);

}  // namespace jeux::ui::tui

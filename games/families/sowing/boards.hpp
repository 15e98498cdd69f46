#pragma once

#include "games/api/game.hpp"

namespace jeux::sowing {

/// A row of pits for each seat, with its store on its right.
Setup facing_rows(const Selection& selection, Look look, int width);
/// A ring of six pits for each seat, on its left, and no store.
Setup separate_rings(const Selection& selection, Look look);

}  // namespace jeux::sowing

#pragma once

// A game that has not been chosen yet, as the menu and the form show it.

#include "games/api/position.hpp"
#include "src/ui/render/style.hpp"
#include "src/ui/tui/picture.hpp"

namespace jeux::ui::tui {

/// Which of some rooms shows a board best, with a liking for the earlier ones. None if it fits in
/// none.
std::optional<std::size_t> best_room(const Game& game, const render::Style& style,
                                     const std::vector<Rect>& rooms);

/// In the middle of an area that it fits in.
void draw_preview(render::Canvas& canvas, Rect area, const Position& position,
                  const render::Style& style);

/// The aim, then as many paragraphs of the rules as there is room for.
void write_introduction(render::Canvas& canvas, Rect area, const Entry& entry);

}  // namespace jeux::ui::tui

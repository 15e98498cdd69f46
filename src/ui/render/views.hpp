#pragma once

// One layout, seen from the other side or at another size.

#include "games/board/layout.hpp"

namespace jeux::ui::render {

Layout turned_round(Layout layout);
/// The largest enlargement that keeps the drawing regular and fits the room; failing any, itself.
Layout enlarged(const Layout& layout, Cell room);
/// Squeezed sideways, if it is too wide.
Layout narrowed(const Layout& layout, int width);

}  // namespace jeux::ui::render

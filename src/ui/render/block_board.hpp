#pragma once

// The `blocks` mode: a board's vector drawing in half blocks.

#include <span>

#include "src/ui/render/picture.hpp"
#include "src/ui/render/projection.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::ui::render {

/// The largest at which the board's squares and lines are all a whole number of pixels apart.
Projection block_projection(const BoardPlan& plan, Cell room);

Canvas draw_in_blocks(const BoardPlan& plan, std::span<const SeatInfo> seats, const Scene& scene,
                      const Marks& marks, const Projection& projection, const Style& style);

/// What the four corners of the cursor enclose.
Box cursor_box(const Site& site);

}  // namespace jeux::ui::render

#pragma once

#include <span>

#include "src/ui/render/half_blocks.hpp"

namespace jeux::ui::render {

/// What tells the figure of a piece, or the size of a pile, where its disc is a few pixels wide.
/// `scale` is in pixels to the unit.
void set_emblem(HalfBlocks& blocks, const Site& site, std::span<const Piece> pile, double scale,
                const Theme& theme);

}  // namespace jeux::ui::render

#pragma once

// The characters of pieces, and what stands in for those that a terminal lacks.

#include <optional>
#include <string>
#include <string_view>

#include "games/api/scene.hpp"
#include "src/ui/render/canvas.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::ui::render {

/// Each side and each chief has its own, so that none is known by its colour alone.
char32_t shape_of(const Piece& piece);
/// One cell that stands for a piece, in its side's colours.
Glyph glyph_of(const Piece& piece, const Theme& theme);
/// The ink of the piece that a character stands for, if it is one.
std::optional<Ink> piece_ink(char32_t character);
/// For a text without colour, where a full disc would be white on a dark background and black on a
/// light one: its pieces as letters.
std::string lettered(std::string_view text);

/// The nearest of eight, for a direction in the plan.
char32_t arrow_for(Vec direction);

/// The character itself if the style can show it, and otherwise the nearest that it can.
char32_t stand_in(char32_t character, const Style& style);
Canvas with_stand_ins(Canvas canvas, const Style& style);
/// Whether it is solid colour, and no sign.
bool is_block(char32_t character);

}  // namespace jeux::ui::render

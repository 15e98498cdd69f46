#pragma once

#include "games/api/scene.hpp"
#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

Glyph glyph_of(const Piece& piece, bool ascii);
/// The ink of the piece that a character stands for, if it is one.
std::optional<Ink> piece_ink(char32_t character);
/// For a screen without colour, where a full disc would be white on a dark background and black on
/// a light one: the letter of a piece. Other characters come back as they are.
char32_t lettered(char32_t character);
std::string lettered(std::string_view text);

/// The board with what stands on it.
Canvas draw_board(const Layout& layout, const Scene& scene, bool ascii);

}  // namespace jeux::ui::render

#pragma once

#include "src/tui/tableau.hpp"

namespace jeux {

/// The prompt, and the line for typing.
inline constexpr int prompt_rows = 2;

/// The remarks, the prompt with its buttons, and the keys or what is being typed, at the foot of
/// the canvas. Gives the place of the caret.
Cell draw_footer(Canvas& canvas, int remark_rows, const Tableau& tableau, SpotMap& spots);

}  // namespace jeux

#pragma once

#include "src/ui/tui/screen_model.hpp"

namespace jeux::ui::tui {

/// The prompt, and the line for typing.
inline constexpr int prompt_rows = 2;

/// The remarks, the prompt with its buttons, and the keys or what is being typed, at the foot of
/// the canvas. Gives the place of the caret.
Cell draw_footer(render::Canvas& canvas, int remark_rows, const ScreenModel& model, SpotMap& spots);

}  // namespace jeux::ui::tui

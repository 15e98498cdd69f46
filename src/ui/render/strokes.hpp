#pragma once

#include <vector>

#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

void draw_strokes(Canvas& canvas, const std::vector<Stroke>& strokes, bool ascii);

}  // namespace jeux::ui::render

#pragma once

#include <vector>

#include "src/drawing/canvas.hpp"

namespace jeux {

void draw_strokes(Canvas& canvas, const std::vector<Stroke>& strokes, bool ascii);

}  // namespace jeux

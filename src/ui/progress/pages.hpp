#pragma once

#include <span>

#include "src/ui/progress/standing.hpp"
#include "src/ui/render/canvas.hpp"

namespace jeux::ui::progress {

/// A row for each game, and then each rating over time: in words and, with `graphs`, in bars.
render::Canvas progress_page(const Standing& standing, int width, bool ascii, bool graphs);

/// A row for each pupil, with their best rating.
render::Canvas pupils_page(std::span<const Standing> pupils, int width, bool ascii);

}  // namespace jeux::ui::progress

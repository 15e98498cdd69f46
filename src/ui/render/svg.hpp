#pragma once

#include <string>
#include <string_view>

#include "src/ui/render/drawing.hpp"

namespace jeux::ui::render {

/// A whole file, for a drawing whose units are millimetres.
std::string to_svg(const Drawing& drawing, std::string_view title);

}  // namespace jeux::ui::render

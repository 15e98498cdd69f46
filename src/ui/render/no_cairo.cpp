// In place of cairo.cpp, in a build without that library.

#ifndef JEUX_CAIRO

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/ui/render/cairo.hpp"

namespace jeux::ui::render {

std::string lack_of_cairo() {
  return tr("pictures need the library cairo, and this jeux was built without it");
}

void rasterise(const Drawing& /*drawing*/, Box /*view*/, Image& /*image*/, Rect /*part*/) {
  throw Error(lack_of_cairo());
}

std::string to_png(const Drawing& /*drawing*/, int /*width*/) {
  throw Error(lack_of_cairo());
}

std::string to_pdf(std::span<const Drawing> /*pages*/, const std::string& /*title*/) {
  throw Error(lack_of_cairo());
}

}  // namespace jeux::ui::render

#endif

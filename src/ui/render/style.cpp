#include "src/ui/render/style.hpp"

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux::ui::render {

std::string_view name_of(Graphics graphics) {
  return graphics_names[static_cast<std::size_t>(graphics)];
}

Graphics find_graphics(std::string_view name) {
  const Words names(graphics_names.begin(), graphics_names.end());
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (fold(name) == names[index]) return static_cast<Graphics>(index);
  }
  throw UsageError(tr("no graphics '{}'; there are {}", printable(name), join(names, ", ")));
}

bool Style::allows(Graphics mode) const {
  if (mode == Graphics::Ascii) return true;
  if (ascii() || (graphics != Graphics::Auto && graphics < mode)) return false;
  if (mode == Graphics::Pixels) return cell_pixels != Cell{};
  // Among few colours, blocks are worse than text, and are only drawn when asked for by name.
  const ColourDepth least =
      graphics == Graphics::Blocks ? ColourDepth::Eight : ColourDepth::Indexed;
  return mode == Graphics::Text || (repertoire == Repertoire::Full && colours >= least);
}

}  // namespace jeux::ui::render

#include "src/ui/render/style.hpp"

#include "base/spelling.hpp"

namespace jeux::ui::render {

std::string_view name_of(Graphics graphics) {
  return graphics_names[static_cast<std::size_t>(graphics)];
}

Graphics find_graphics(std::string_view name) {
  return static_cast<Graphics>(read_choice("graphics", name, graphics_names));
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

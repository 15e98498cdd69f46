#include "src/ui/render/block_emblems.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "src/ui/render/glyphs.hpp"
#include "src/ui/render/picture_parts.hpp"

namespace jeux::ui::render {
namespace {

/// An emblem, pixel by pixel: its rows from the top, each from the middle to the right.
struct Stencil {
  Figure figure;
  /// Five pixels high, and seven.
  std::string_view small;
  std::string_view large;
};

constexpr std::array stencils{
    Stencil{Figure::King, "... #.# #.# ### ###", ".... #..# #..# ##.# #### ###. ###."},
    Stencil{Figure::Captain, "#.. ### ##. .#. .#.", "#... #... #### ###. ##.. .##. ..#."},
    Stencil{Figure::General, "#.. ### ##. .#. .#.", "#... #... #### ###. ##.. .##. ..#."},
    Stencil{Figure::Tiger, "..# ### #.# ### .#.", "..## ###. #.## #### .##. ##.# .#.."},
    Stencil{Figure::Goat, "..# .#. ##. #.. #..", "..#. .#.. ##.. #.## ##.. ##.. #..."},
    Stencil{Figure::Hare, ".#. .#. ##. #.# ##.", ".#.. .##. .#.. ##.. #.#. ###. ##.."}};

/// A disc may be centred between two pixels, and the middle of the emblem is then doubled.
void set_stencil(HalfBlocks& blocks, Vec place, std::string_view stencil, Rgba colour) {
  const int half = static_cast<int>(stencil.find(' '));
  const Vec centre = blocks.centre_of_disc(place);
  const Cell middle = whole_pixel(centre);
  for (int y = middle.y - half + 1, row = 0; y < middle.y + half; ++y, ++row) {
    for (int x = middle.x - half; x <= middle.x + half; ++x) {
      const auto column = static_cast<int>(std::abs(x + 0.5 - centre.x));
      if (column < half && stencil[row * (half + 1) + column] == '#') blocks.set({x, y}, colour);
    }
  }
}

}  // namespace

void set_emblem(HalfBlocks& blocks, const Site& site, std::span<const Piece> pile, double scale,
                const Theme& theme) {
  const Piece& piece = pile.front();
  if (pile.size() > 1 || piece.count > 1) {
    // Pieces that lie on one another cannot be counted.
    int count = 0;
    for (const Piece& each : pile) count += each.count;
    const Rgba ink = theme.livery(pile.back().colour).emblem;
    if (is_stacked(site, pile))
      blocks.paint({Label{site.at, std::to_string(count), 1, true}, Layer::Emblem, ink});
    return;
  }
  const Livery& livery = theme.livery(piece.colour);
  const auto* stencil = std::ranges::find(stencils, piece.figure, &Stencil::figure);
  if (stencil != stencils.end() && scale >= 7.5) {
    set_stencil(blocks, site.at, scale >= 10.5 ? stencil->large : stencil->small, livery.emblem);
    return;
  }
  if (is_chief(piece.figure)) {
    // One character is lost on a disc, so a chief is gilded too.
    blocks.paint({circle(site.at, 0.42), Layer::Emblem, {}, theme.gilt(), 0.14});
  }
  if (is_chief(piece.figure) || piece.colour > Colour::Black)
    blocks.paint({Label{site.at, to_utf8(shape_of(piece))}, Layer::Emblem, livery.emblem});
}

}  // namespace jeux::ui::render

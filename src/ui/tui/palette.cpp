#include "src/ui/tui/palette.hpp"

#include "src/ui/render/glyphs.hpp"
#include "src/ui/render/terminal_colours.hpp"

namespace jeux::ui::tui {
namespace {

using render::ColourDepth;
using render::Ground;
using render::Ink;

/// Middle tones, which can be read on white and on black.
int on_the_page(Ink ink, ColourDepth depth) {
  if (depth == ColourDepth::None) return Pen::own;
  const bool rich = depth >= ColourDepth::Indexed;
  switch (ink) {
    case Ink::Faint: return rich ? 244 : Pen::own;
    case Ink::Accent: return rich ? 32 : Pen::own;
    case Ink::Warning: return rich ? 166 : 1;
    default: return Pen::own;
  }
}

int number_of(render::Rgba colour, ColourDepth depth) {
  if (colour.alpha == 0) return Pen::own;
  if (depth != ColourDepth::Direct) return render::nearest_number(colour, depth);
  return Pen::direct + 65536 * colour.red + 256 * colour.green + colour.blue;
}

}  // namespace

Pen pen_for(const render::Glyph& glyph, ColourDepth depth) {
  const bool blank = glyph.character == U' ';
  if (glyph.ground == Ground::Selected) return {.reverse = true};
  const bool stressed =
      glyph.ink == Ink::Strong || glyph.ink == Ink::Accent || glyph.ink == Ink::Warning;
  if (depth == ColourDepth::None)
    return {.bold = stressed && !blank, .reverse = glyph.ground == Ground::Cursor};
  if (glyph.ground == Ground::Page && glyph.fore.alpha == 0)
    return blank ? Pen{} : Pen{.fore = on_the_page(glyph.ink, depth), .bold = stressed};
  Pen pen{.fore = number_of(render::fore_of(glyph), depth),
          .back = number_of(render::back_of(glyph), depth)};
  // Among few colours, bold is taken to mean bright.
  pen.bold = stressed && depth >= ColourDepth::Indexed;
  if (depth == ColourDepth::Eight) {
    // A block must match the backgrounds beside it, which cannot be bright.
    pen.bold = pen.fore >= 8 && !render::is_block(glyph.character);
    pen.fore %= 8;
    pen.back %= 8;
  }
  return pen;
}

}  // namespace jeux::ui::tui

#include "src/ui/render/terminal_colours.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <map>

namespace jeux::ui::render {
namespace {

// Terminals differ on the first 16; these are near most.
constexpr std::array<Rgba, 16> basic_colours{
    rgb(0x000000), rgb(0xb00000), rgb(0x00a000), rgb(0xb88a30), rgb(0x0000b0), rgb(0xb000b0),
    rgb(0x00a0b0), rgb(0xd0d0d0), rgb(0x555555), rgb(0xff5555), rgb(0x55ff55), rgb(0xffff55),
    rgb(0x5555ff), rgb(0xff55ff), rgb(0x55ffff), rgb(0xffffff)};
enum Basic : std::uint8_t { Black, Red, Green, Yellow, Blue, Magenta, Cyan, White = 15 };

/// xterm's table: after the 16, a cube of 6 by 6 by 6, and then 24 greys.
Rgba colour_numbered(int number) {
  if (number < 16) return basic_colours[number];
  if (number >= 232) return rgb(0x010101U * (8 + 10 * (number - 232)));
  const auto level = [](int step) {
    return static_cast<std::uint8_t>(step == 0 ? 0 : 55 + 40 * step);
  };
  const int place = number - 16;
  return {level(place / 36), level(place / 6 % 6), level(place % 6), 255};
}

/// A change of hue counts for more than one of lightness, or brown would turn olive or red.
int colour_distance(Rgba one, Rgba other) {
  const int red = one.red - other.red;
  const int green = one.green - other.green;
  const int blue = one.blue - other.blue;
  const int light = (3 * red + 6 * green + blue) / 10;
  return 3 * light * light + 3 * (red - green) * (red - green) + (green - blue) * (green - blue);
}

/// In cells a piece has no rim, so White must stand out from a pale board by itself.
Scheme rimless(Scheme scheme) {
  Rgba& white = scheme.liveries[static_cast<std::size_t>(Colour::White)].body;
  white = lighter(white, 0.7);
  scheme.surface.ground = set_off(scheme.surface.ground, white, 1.7);
  return scheme;
}

Scheme indexed(Scheme scheme) {
  const auto snap = [](Rgba& colour) {
    colour = colour_numbered(nearest_number(colour, ColourDepth::Indexed));
  };
  // The table has few dull colours, and the nearest would make walnut mauve and baize teal.
  Rgba& ground = scheme.surface.ground;
  const int grey = (ground.red + ground.green + ground.blue) / 3;
  for (std::uint8_t* level : {&ground.red, &ground.green, &ground.blue})
    *level = std::clamp(grey + (*level - grey) * 27 / 20, 0, 255);
  snap(ground);
  // Nor may the nearest be so much paler that a sign is lost.
  for (Rgba* ink : {&scheme.surface.accent, &scheme.marks.picked, &scheme.marks.legal,
                    &scheme.marks.last_move, &scheme.marks.taken}) {
    const Rgba exact = *ink;
    snap(*ink);
    for (int ratio = 4; ratio < 9 && contrast(*ink, ground) < 3; ++ratio)
      snap(*ink = set_off(exact, ground, ratio));
  }
  for (Livery& livery : scheme.liveries) snap(livery.body);
  return scheme;
}

/// White and Black must both stand out, so a board is yellow, green or cyan.
Scheme basic(Scheme scheme) {
  const auto colour = [](Basic name) { return basic_colours[name]; };
  const bool usual = scheme.id == themes().front().id;
  const Rgba ground = scheme.surface.ground;
  const Basic coloured = ground.red > ground.green ? Yellow : Green;
  const bool bluish = ground.blue > ground.red && ground.blue + 20 > ground.green;
  scheme.surface = {colour(usual && !bluish ? coloured : Cyan), colour(Black), colour(Black),
                    colour(Black)};
  const auto livery = [&](Basic body, Basic emblem) {
    return Livery{colour(body), colour(body), colour(emblem)};
  };
  scheme.liveries = {livery(White, Black), livery(Black, White), livery(Red, White),
                     livery(Blue, White), livery(White, Black)};
  scheme.marks = {colour(Magenta), colour(Blue), colour(Blue), colour(Red), colour(Red)};
  scheme.marks_on_light = scheme.marks;
  scheme.flat = true;
  return scheme;
}

}  // namespace

Rgba fore_of(const Glyph& glyph) {
  if (glyph.fore.alpha != 0) return glyph.fore;
  switch (glyph.ink) {
    case Ink::White:
    case Ink::Neutral: return rgb(0xffffff);
    case Ink::Red:
    case Ink::Warning: return rgb(0xaf0000);
    case Ink::Blue: return rgb(0x0000af);
    case Ink::Faint: return rgb(0x6c6c6c);
    default: return rgb(0x000000);
  }
}

Rgba back_of(const Glyph& glyph) {
  if (glyph.back.alpha != 0) return glyph.back;
  switch (glyph.ground) {
    case Ground::Light: return rgb(0xe4e4e4);
    case Ground::Board: return rgb(0xaf875f);
    case Ground::Picked: return rgb(0x00af3f);
    case Ground::Cursor: return rgb(0x0087d7);
    default: return {};
  }
}

Rgba legible(Rgba colour, Rgba back) {
  if (contrast(colour, back) >= 2) return colour;
  return is_dark(back) ? rgb(0xffffff) : rgb(0);
}

int nearest_number(Rgba colour, ColourDepth depth) {
  const bool rich = depth >= ColourDepth::Indexed;
  // Every screen asks for the same few dozen.
  thread_local std::map<std::array<std::uint8_t, 4>, int> known;
  const auto [entry, added] = known.try_emplace(
      {colour.red, colour.green, colour.blue, rich ? std::uint8_t{1} : std::uint8_t{0}});
  int& best = entry->second;
  if (!added) return best;
  for (int number = rich ? 16 : 0, least = INT_MAX; number < (rich ? 256 : 16); ++number) {
    const int distance = colour_distance(colour, colour_numbered(number));
    if (distance < least) best = number;
    least = std::min(least, distance);
  }
  return best;
}

Scheme scheme_in_cells(const Style& style, Look look) {
  const Scheme scheme(*style.theme, look);
  if (style.colours == ColourDepth::Indexed) return indexed(rimless(scheme));
  const bool few = style.colours == ColourDepth::Eight || style.colours == ColourDepth::Sixteen;
  return few ? basic(scheme) : rimless(scheme);
}

}  // namespace jeux::ui::render

#include "src/ui/render/theme.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux::ui::render {
namespace {

constexpr Rgba pure_white = rgb(0xffffff);
constexpr Rgba pure_black = rgb(0x000000);

using Surfaces = decltype(Theme::surfaces);

constexpr Surface surface_of(std::uint32_t ground, std::uint32_t line, std::uint32_t label,
                             std::uint32_t accent) {
  return {rgb(ground), rgb(line), rgb(label), rgb(accent)};
}
constexpr Livery livery_of(std::uint32_t body, std::uint32_t rim, std::uint32_t emblem) {
  return {rgb(body), rgb(rim), rgb(emblem)};
}
constexpr Surfaces all_alike(Surface surface) {
  Surfaces surfaces{};
  surfaces.fill(surface);
  return surfaces;
}

constexpr Surfaces natural_surfaces{surface_of(0xdcb272, 0x54361a, 0x4a2e14, 0x9c3320),   // maple
                                    surface_of(0x86552f, 0x2a170a, 0xfbeed4, 0xf5c96a),   // walnut
                                    surface_of(0x1b7347, 0x0a3320, 0xe4f4e8, 0xf2d472),   // baize
                                    surface_of(0xd9bd86, 0x73552a, 0x553c1a, 0xa0441e),   // sand
                                    surface_of(0xcdbb98, 0x7c2a26, 0x50241e, 0x27477a),   // cloth
                                    surface_of(0x566676, 0xd8e0e6, 0xf2f6f8, 0xf5c96a),   // slate
                                    surface_of(0xc9855a, 0x47220f, 0x30140a, 0x6e1c10),   // clay
                                    surface_of(0xd8ccab, 0x33302a, 0x3c362c, 0xa82a22),   // paper
                                    surface_of(0xb8925c, 0x452812, 0x2e1a08, 0x7c1c14)};  // leather

constexpr Surfaces pale_surfaces{surface_of(0xecd3a4, 0x6b4a28, 0x543818, 0xa83c26),
                                 surface_of(0xd2ae86, 0x573820, 0x402610, 0x8c2e18),
                                 surface_of(0x9ccfac, 0x2a5c40, 0x1a402a, 0x8a4a10),
                                 surface_of(0xecdcb4, 0x84663a, 0x5c4420, 0xa84c24),
                                 surface_of(0xe4d8bf, 0x8c3c36, 0x5c2c26, 0x34568c),
                                 surface_of(0xbcc8d4, 0x3a4856, 0x28343e, 0x9a4a14),
                                 surface_of(0xe8bc9c, 0x66381e, 0x4a2410, 0x8c2a18),
                                 surface_of(0xe8e0c8, 0x403c34, 0x403a30, 0xb0322a),
                                 surface_of(0xdcc298, 0x5c3c20, 0x442a12, 0x8c281e)};

/// No green under red pieces, and blue or yellow for whatever stands out.
constexpr Surfaces surfaces_without_green{surface_of(0xd4b884, 0x4a3818, 0x3c2c10, 0x00558c),
                                          surface_of(0x74583c, 0x22160a, 0xfbf2dc, 0xf0e442),
                                          surface_of(0x54687c, 0x18242e, 0xf2f6f8, 0xf0e442),
                                          surface_of(0xd2c094, 0x62502c, 0x483818, 0x00558c),
                                          surface_of(0xc8bea4, 0x3c3a44, 0x302e38, 0x00558c),
                                          surface_of(0x566676, 0xd8e0e6, 0xf2f6f8, 0xf0e442),
                                          surface_of(0xbc9c70, 0x3c2810, 0x281a08, 0x004470),
                                          surface_of(0xd4ccb4, 0x33302a, 0x3c362c, 0x00558c),
                                          surface_of(0xb49c70, 0x3c2a12, 0x281a08, 0x004470)};

constexpr std::array natural_liveries{
    livery_of(0xf0ebdc, 0x5c5444, 0x5a3a16), livery_of(0x1c1c20, 0x060608, 0xf4bc48),
    livery_of(0xc42c28, 0x54100e, 0xfff2e0), livery_of(0x2460c4, 0x0e2454, 0xf0f6ff),
    livery_of(0xd8d2a8, 0x4a4428, 0x30240c)};

constexpr std::array natural_marks{
    MarkColours{rgb(0xffe84a), rgb(0x6ee8ff), rgb(0xf4fff0), rgb(0xffc46a), rgb(0xff9c8a)},
    MarkColours{rgb(0x0a44d0), rgb(0x007a5c), rgb(0x14603c), rgb(0xa03000), rgb(0x980c0c)}};

// From the palette of Okabe and Ito, darkened for light grounds.
constexpr std::array safe_marks{
    MarkColours{rgb(0xf0e442), rgb(0x8cd0f8), pure_white, rgb(0xf4b840), rgb(0xf4b840)},
    MarkColours{rgb(0x0050a0), pure_black, rgb(0x004470), rgb(0x9c4000), rgb(0x9c4000)}};

constexpr MarkColours stark_marks{rgb(0x0000d0), rgb(0x70007c), pure_black, rgb(0x7c2c00),
                                  rgb(0x980000)};
constexpr MarkColours grey_marks{pure_black, pure_black, rgb(0x555555), rgb(0x555555), pure_black};

constexpr std::array all_themes{
    Theme{"default", msgid("default"), false, natural_surfaces, natural_liveries, natural_marks},
    Theme{"light", msgid("light colours"), false, pale_surfaces, natural_liveries, natural_marks},
    Theme{"contrast",
          msgid("high contrast"),
          true,
          all_alike(surface_of(0xb0b0b0, 0x000000, 0x000000, 0x000080)),
          {livery_of(0xffffff, 0x000000, 0x000000), livery_of(0x000000, 0x000000, 0xffffff),
           livery_of(0xc00000, 0x000000, 0xffffff), livery_of(0x0030e0, 0x000000, 0xffffff),
           livery_of(0xffff80, 0x000000, 0x000000)},
          {stark_marks, stark_marks}},
    Theme{"colour-blind",
          msgid("colour-blind"),
          false,
          surfaces_without_green,
          {natural_liveries[0], natural_liveries[1], livery_of(0xe69f00, 0x4c3000, 0x201400),
           livery_of(0x0072b2, 0x002840, 0xffffff), natural_liveries[4]},
          safe_marks}};

constexpr Theme grey_theme{
    "paper",
    nullptr,
    true,
    all_alike(surface_of(0xffffff, 0x000000, 0x000000, 0x555555)),
    {livery_of(0xffffff, 0x000000, 0x000000), livery_of(0x000000, 0x000000, 0xffffff),
     livery_of(0xbbbbbb, 0x000000, 0x000000), livery_of(0x666666, 0x000000, 0xffffff),
     livery_of(0xdddddd, 0x000000, 0x000000)},
    {grey_marks, grey_marks}};

/// As WCAG 2 defines it.
double luminance(Rgba colour) {
  const auto linear = [](double level) {
    level /= 255;
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

}  // namespace

Rgba Rgba::faded(double opacity) const {
  return {red, green, blue, static_cast<std::uint8_t>(std::lround(alpha * opacity))};
}

Rgba mixed(Rgba from, Rgba to, double share) {
  const auto mix = [&](std::uint8_t Rgba::*channel) {
    return static_cast<std::uint8_t>(
        std::lround(from.*channel + (to.*channel - from.*channel) * share));
  };
  return {mix(&Rgba::red), mix(&Rgba::green), mix(&Rgba::blue), mix(&Rgba::alpha)};
}

Rgba lighter(Rgba colour, double share) {
  return mixed(colour, pure_white, share);
}

Rgba darker(Rgba colour, double share) {
  return mixed(colour, pure_black, share);
}

double contrast(Rgba one, Rgba other) {
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

const MarkColours& Theme::marks_on(Look look) const {
  const Rgba ground = surface(look).ground;
  return marks[contrast(ground, pure_black) > contrast(ground, pure_white) ? 1 : 0];
}

Rgba Theme::tint(Look look, Role role, Colour owner) const {
  const Surface& colours = surface(look);
  if (owner != Colour::Neutral) return mixed(colours.ground, livery(owner).body, flat ? 0.2 : 0.4);
  switch (role) {
    case Role::Plain: return colours.ground;
    case Role::Shaded:
    case Role::Base:
    case Role::Store: return darker(colours.ground, 0.2);
    case Role::Water: return mixed(colours.ground, livery(Colour::Blue).body, flat ? 0.3 : 0.6);
    default: return mixed(colours.ground, colours.accent, 0.25);
  }
}

std::span<const Theme> themes() {
  return all_themes;
}

const Theme& find_theme(std::string_view id) {
  Words ids;
  for (const Theme& theme : all_themes) {
    if (fold(theme.id) == fold(id)) return theme;
    ids.emplace_back(theme.id);
  }
  throw UsageError(tr("there is no theme '{}'; the themes are {}", printable(id), join(ids, ", ")));
}

const Theme& paper_theme() {
  return grey_theme;
}

}  // namespace jeux::ui::render

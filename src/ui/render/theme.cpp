#include "src/ui/render/theme.hpp"

#include <algorithm>

#include "base/spelling.hpp"

namespace jeux::ui::render {
namespace {

constexpr Rgba pure_white = rgb(0xffffff);
constexpr Rgba pure_black = rgb(0x000000);

constexpr Livery livery_of(std::uint32_t body, std::uint32_t rim, std::uint32_t emblem) {
  return {rgb(body), rgb(rim), rgb(emblem)};
}

/// Lines are cut or ruled in a shade of the ground, but chalked or sewn on dark stone and cloth.
Surface inked(Look::Material material, Rgba ground, Rgba accent) {
  const bool dark = is_dark(ground);
  const bool chalked =
      dark && (material == Look::Stone || material == Look::Cloth || material == Look::Clay);
  return {ground, chalked ? lighter(ground, 0.78) : darker(ground, dark ? 0.85 : 0.7),
          set_off(dark ? lighter(ground, 0.88) : darker(ground, 0.72), ground, 5),
          set_off(accent, ground, 3)};
}

/// Gold on a dark ground; otherwise red, or indigo where that would be lost.
Surface dyed(Look::Material material, Rgba ground) {
  const bool ruddy = ground.red - ground.green > 45;
  return inked(material, ground, rgb(is_dark(ground) ? 0xf5c96a : ruddy ? 0x203c70 : 0x9c3320));
}

Surface natural_surface(Look look) {
  return dyed(look.material, rgb(look.colour));
}

Surface pale_surface(Look look) {
  // Brighter first: white alone would make brown mauve.
  Rgba ground = rgb(look.colour);
  const int highest = std::max({ground.red, ground.green, ground.blue, std::uint8_t{1}});
  for (std::uint8_t* level : {&ground.red, &ground.green, &ground.blue})
    *level = *level * std::max(highest, 200) / highest;
  return dyed(look.material, set_off(lighter(ground, 0.3), pure_black, 10));
}

/// No green and no strong red under the pieces, and blue or yellow for whatever stands out.
Surface surface_without_green(Look look) {
  Rgba ground = rgb(look.colour);
  if (ground.green > std::max(ground.red, ground.blue)) {
    ground.blue = ground.green;
    ground.green = (ground.red + 3 * ground.green) / 4;
  }
  ground = mixed(ground, {ground.green, ground.green, ground.green, 255}, 0.35);
  return inked(look.material, ground, rgb(is_dark(ground) ? 0xf0e442 : 0x00558c));
}

Surface stark_surface(Look /*look*/) {
  return {rgb(0xb0b0b0), pure_black, pure_black, rgb(0x000080)};
}

Surface blank_surface(Look /*look*/) {
  return {pure_white, pure_black, pure_black, rgb(0x555555)};
}

constexpr std::array natural_liveries{
    livery_of(0xf0ebdc, 0x5c5444, 0x5a3a16), livery_of(0x1c1c20, 0x060608, 0xf4bc48),
    livery_of(0xc42c28, 0x54100e, 0xfff2e0), livery_of(0x2460c4, 0x0e2454, 0xf0f6ff),
    livery_of(0xd8d2a8, 0x4a4428, 0x30240c)};

constexpr std::array natural_marks{
    MarkColours{rgb(0xffe84a), rgb(0x6ee8ff), rgb(0x8cf8a0), rgb(0xffc46a), rgb(0xff9c8a)},
    MarkColours{rgb(0x0a44d0), rgb(0x007a5c), rgb(0x14603c), rgb(0xa03000), rgb(0x980c0c)}};

// From the palette of Okabe and Ito, darkened for light grounds.
constexpr std::array safe_marks{
    MarkColours{rgb(0xf0e442), rgb(0x8cd0f8), rgb(0x8cd0f8), rgb(0xf4b840), rgb(0xf4b840)},
    MarkColours{rgb(0x0050a0), pure_black, rgb(0x004470), rgb(0x9c4000), rgb(0x9c4000)}};

constexpr MarkColours stark_marks{rgb(0x0000d0), rgb(0x70007c), pure_black, rgb(0x7c2c00),
                                  rgb(0x980000)};
constexpr MarkColours grey_marks{pure_black, pure_black, rgb(0x555555), rgb(0x555555), pure_black};

constexpr std::array<Theme, theme_names.size()> all_themes{
    {{theme_names[0], false, natural_surface, natural_liveries, natural_marks[0], natural_marks[1]},
     {theme_names[1], false, pale_surface, natural_liveries, natural_marks[0], natural_marks[1]},
     {theme_names[2],
      true,
      stark_surface,
      {livery_of(0xffffff, 0x000000, 0x000000), livery_of(0x000000, 0x000000, 0xffffff),
       livery_of(0xc00000, 0x000000, 0xffffff), livery_of(0x0030e0, 0x000000, 0xffffff),
       livery_of(0xffff80, 0x000000, 0x000000)},
      stark_marks,
      stark_marks},
     {theme_names[3],
      false,
      surface_without_green,
      {natural_liveries[0], natural_liveries[1], livery_of(0xe69f00, 0x4c3000, 0x201400),
       livery_of(0x0072b2, 0x002840, 0xffffff), natural_liveries[4]},
      safe_marks[0],
      safe_marks[1]}}};

constexpr Theme grey_theme{
    "paper",
    true,
    blank_surface,
    {livery_of(0xffffff, 0x000000, 0x000000), livery_of(0x000000, 0x000000, 0xffffff),
     livery_of(0xbbbbbb, 0x000000, 0x000000), livery_of(0x666666, 0x000000, 0xffffff),
     livery_of(0xdddddd, 0x000000, 0x000000)},
    grey_marks,
    grey_marks};

}  // namespace

Scheme::Scheme(const Theme& theme, Look look)
    : Theme(theme),
      surface(surface_of(look)),
      marks(is_dark(surface.ground) ? marks_on_dark : marks_on_light) {
  for (Rgba* mark : {&marks.cursor, &marks.picked, &marks.legal, &marks.last_move, &marks.taken})
    *mark = set_off(*mark, surface.ground, 2.6);
}

Rgba Scheme::tint(Role role, Colour owner) const {
  if (owner != Colour::Neutral) return mixed(surface.ground, livery(owner).body, flat ? 0.2 : 0.4);
  switch (role) {
    case Role::Plain: return surface.ground;
    case Role::Shaded:
    case Role::Base:
    case Role::Store: return darker(surface.ground, 0.2);
    case Role::Water: return mixed(surface.ground, livery(Colour::Blue).body, flat ? 0.3 : 0.6);
    default: return mixed(surface.ground, surface.accent, 0.25);
  }
}

std::span<const Theme> themes() {
  return all_themes;
}

const Theme& find_theme(std::string_view id) {
  return all_themes[read_choice("theme", id, theme_names)];
}

const Theme& paper_theme() {
  return grey_theme;
}

}  // namespace jeux::ui::render

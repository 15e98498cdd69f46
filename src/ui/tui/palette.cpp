#include "src/ui/tui/palette.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

#include <array>
#include <cwchar>
#include <utility>

#include "base/console.hpp"
#include "base/environment.hpp"
#include "src/ui/render/board_drawing.hpp"

namespace jeux::ui::tui {
namespace {

constexpr short own_colour = -1;

/// Among 256 colours, and among 8.
struct Tint {
  short rich;
  short basic;
};

Tint background_of(render::Ground ground) {
  switch (ground) {
    case render::Ground::Light: return {254, COLOR_WHITE};
    case render::Ground::Board: return {137, COLOR_YELLOW};
    case render::Ground::Moved: return {173, COLOR_YELLOW};
    case render::Ground::Target: return {71, COLOR_GREEN};
    case render::Ground::Picked: return {35, COLOR_GREEN};
    case render::Ground::Cursor: return {32, COLOR_CYAN};
    default: return {own_colour, own_colour};
  }
}

/// Middle tones, which can be read on white and on black.
Tint on_the_page(render::Ink ink) {
  switch (ink) {
    case render::Ink::Faint: return {244, own_colour};
    case render::Ink::Accent: return {32, own_colour};
    case render::Ink::Warning: return {166, COLOR_RED};
    default: return {own_colour, own_colour};
  }
}

Tint on_a_ground(render::Ink ink) {
  switch (ink) {
    case render::Ink::White: return {231, COLOR_WHITE};
    case render::Ink::Red:
    case render::Ink::Warning: return {124, COLOR_RED};
    case render::Ink::Blue: return {19, COLOR_BLUE};
    case render::Ink::Neutral: return {230, COLOR_WHITE};
    case render::Ink::Stroke: return {238, COLOR_BLACK};
    case render::Ink::Label: return {235, COLOR_BLACK};
    case render::Ink::Mark: return {52, COLOR_BLACK};
    case render::Ink::Faint: return {244, COLOR_BLACK};
    default: return {16, COLOR_BLACK};
  }
}

attr_t attributes_of(render::Glyph glyph, int colours) {
  const bool page =
      glyph.ground == render::Ground::Page || glyph.ground == render::Ground::Selected;
  const bool stressed = glyph.ink == render::Ink::Strong || glyph.ink == render::Ink::Accent ||
                        glyph.ink == render::Ink::Warning;
  // Among 8 colours, white needs bold to be more than grey, and black is grey with it.
  const bool bold =
      (glyph.ink == render::Ink::White && colours != 256) || (stressed && (page || colours != 8));
  attr_t attributes = bold ? A_BOLD : A_NORMAL;
  if (glyph.ground == render::Ground::Selected) attributes |= A_REVERSE;
  if (colours == 0 && glyph.ground == render::Ground::Cursor) attributes |= A_REVERSE;
  if (colours <= 8 && glyph.ground == render::Ground::Moved) attributes |= A_UNDERLINE;
  return attributes;
}

}  // namespace

Palette::Palette() {
  if (!environment_variable("NO_COLOR").empty() || !has_colors()) return;
  if (start_color() == ERR || use_default_colors() == ERR) return;
  // Where there are more than 256, their numbers are direct colours and not those of the table.
  if (COLORS >= 8) colours_ = COLORS == 256 ? 256 : 8;
}

void Palette::put(render::Glyph glyph) {
  const bool page =
      glyph.ground == render::Ground::Page || glyph.ground == render::Ground::Selected;
  if (glyph.ground == render::Ground::Selected || (page && glyph.character == U' '))
    glyph.ink = render::Ink::Text;
  short pair = 0;
  if (colours_ != 0) {
    Tint ink = page ? on_the_page(glyph.ink) : on_a_ground(glyph.ink);
    Tint ground = background_of(glyph.ground);
    // A crown is too fine to tell from a disc at a glance, so it is cut out of a solid tile.
    if ((glyph.character == U'♔' || glyph.character == U'♚') &&
        glyph.ground != render::Ground::Cursor) {
      ground = std::exchange(
          ink, glyph.ink == render::Ink::White ? Tint{16, COLOR_BLACK} : Tint{220, COLOR_YELLOW});
    }
    pair = colours_ == 256 ? pair_for(ink.rich, ground.rich) : pair_for(ink.basic, ground.basic);
  }
  auto character =
      static_cast<wchar_t>(colours_ == 0 ? render::lettered(glyph.character) : glyph.character);
  if (ascii_only() ? character > '~' : wcwidth(character) != 1) character = '?';
  const std::array<wchar_t, 2> text{character, 0};
  cchar_t cell{};
  setcchar(&cell, text.data(), attributes_of(glyph, colours_), pair, nullptr);
  wadd_wchnstr(stdscr, &cell, 1);
}

short Palette::pair_for(short foreground, short background) {
  if (foreground == own_colour && background == own_colour) return 0;
  const auto [entry, added] = pairs_.try_emplace({foreground, background}, pairs_.size() + 1);
  if (added) init_pair(entry->second, foreground, background);
  return entry->second;
}

}  // namespace jeux::ui::tui

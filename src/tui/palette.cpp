#include "src/tui/palette.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

#include <array>
#include <cwchar>
#include <utility>

#include "src/cli/console.hpp"
#include "src/drawing/board_drawing.hpp"
#include "src/posix/environment.hpp"

namespace jeux {
namespace {

constexpr short own_colour = -1;

/// Among 256 colours, and among 8.
struct Tint {
  short rich;
  short basic;
};

Tint background_of(Ground ground) {
  switch (ground) {
    case Ground::Light: return {254, COLOR_WHITE};
    case Ground::Board: return {137, COLOR_YELLOW};
    case Ground::Moved: return {173, COLOR_YELLOW};
    case Ground::Target: return {71, COLOR_GREEN};
    case Ground::Picked: return {35, COLOR_GREEN};
    case Ground::Cursor: return {32, COLOR_CYAN};
    default: return {own_colour, own_colour};
  }
}

/// Middle tones, which can be read on white and on black.
Tint on_the_page(Ink ink) {
  switch (ink) {
    case Ink::Faint: return {244, own_colour};
    case Ink::Accent: return {32, own_colour};
    case Ink::Warning: return {166, COLOR_RED};
    default: return {own_colour, own_colour};
  }
}

Tint on_a_ground(Ink ink) {
  switch (ink) {
    case Ink::White: return {231, COLOR_WHITE};
    case Ink::Red:
    case Ink::Warning: return {124, COLOR_RED};
    case Ink::Blue: return {19, COLOR_BLUE};
    case Ink::Neutral: return {230, COLOR_WHITE};
    case Ink::Stroke: return {238, COLOR_BLACK};
    case Ink::Label: return {235, COLOR_BLACK};
    case Ink::Mark: return {52, COLOR_BLACK};
    case Ink::Faint: return {244, COLOR_BLACK};
    default: return {16, COLOR_BLACK};
  }
}

attr_t attributes_of(Glyph glyph, int colours) {
  const bool page = glyph.ground == Ground::Page || glyph.ground == Ground::Selected;
  const bool stressed =
      glyph.ink == Ink::Strong || glyph.ink == Ink::Accent || glyph.ink == Ink::Warning;
  // Among 8 colours, white needs bold to be more than grey, and black is grey with it.
  const bool bold =
      (glyph.ink == Ink::White && colours != 256) || (stressed && (page || colours != 8));
  attr_t attributes = bold ? A_BOLD : A_NORMAL;
  if (glyph.ground == Ground::Selected) attributes |= A_REVERSE;
  if (colours == 0 && glyph.ground == Ground::Cursor) attributes |= A_REVERSE;
  if (colours <= 8 && glyph.ground == Ground::Moved) attributes |= A_UNDERLINE;
  return attributes;
}

}  // namespace

Palette::Palette() {
  if (!environment_variable("NO_COLOR").empty() || !has_colors()) return;
  if (start_color() == ERR || use_default_colors() == ERR) return;
  // Where there are more than 256, their numbers are direct colours and not those of the table.
  if (COLORS >= 8) colours_ = COLORS == 256 ? 256 : 8;
}

void Palette::put(Glyph glyph) {
  const bool page = glyph.ground == Ground::Page || glyph.ground == Ground::Selected;
  if (glyph.ground == Ground::Selected || (page && glyph.character == U' ')) glyph.ink = Ink::Text;
  short pair = 0;
  if (colours_ != 0) {
    Tint ink = page ? on_the_page(glyph.ink) : on_a_ground(glyph.ink);
    Tint ground = background_of(glyph.ground);
    // A crown is too fine to tell from a disc at a glance, so it is cut out of a solid tile.
    if ((glyph.character == U'♔' || glyph.character == U'♚') && glyph.ground != Ground::Cursor) {
      ground = std::exchange(
          ink, glyph.ink == Ink::White ? Tint{16, COLOR_BLACK} : Tint{220, COLOR_YELLOW});
    }
    pair = colours_ == 256 ? pair_for(ink.rich, ground.rich) : pair_for(ink.basic, ground.basic);
  }
  auto character =
      static_cast<wchar_t>(colours_ == 0 ? lettered(glyph.character) : glyph.character);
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

}  // namespace jeux

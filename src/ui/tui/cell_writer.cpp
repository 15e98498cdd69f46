#include "src/ui/tui/cell_writer.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/wrapping.hpp"
#include "src/ui/render/glyphs.hpp"

namespace jeux::ui::tui {
namespace {

using render::Glyph;

/// The parameters of ECMA-48's SGR. `base` is 30 for a foreground and 40 for a background.
std::string colour_parameters(int colour, int base) {
  if (colour == Pen::own) return std::to_string(base + 9);
  if (colour < 8) return std::to_string(base + colour);
  if (colour < 16) return std::to_string(base + 60 + colour - 8);
  if (colour < Pen::direct) return fmt::format("{};5;{}", base + 8, colour);
  return fmt::format("{};2;{};{};{}", base + 8, colour / 65536 % 256, colour / 256 % 256,
                     colour % 256);
}

bool is_bare(const Glyph& glyph) {
  return glyph.character == U' ' && glyph.ground == render::Ground::Page;
}

}  // namespace

std::string CellWriter::clear(Cell size, const render::Style& style) {
  style_ = style;
  shown_ = render::Canvas(size);
  pen_ = {};
  caret_.reset();
  caret_visible_ = false;
  return terminfo_.plain + terminfo_.hide_caret + terminfo_.clear;
}

std::string CellWriter::update(const render::Canvas& canvas) {
  for (int y = 0; y < shown_.size().y; ++y) write_row(canvas, y);
  return std::exchange(bytes_, {});
}

std::string CellWriter::rest(Cell caret, bool visible) {
  if (visible || terminfo_.hide_caret.empty()) move_to(caret);
  if (std::exchange(caret_visible_, visible) != visible)
    bytes_ += visible ? terminfo_.show_caret : terminfo_.hide_caret;
  return std::exchange(bytes_, {});
}

void CellWriter::write_row(const render::Canvas& canvas, int y) {
  const Cell size = shown_.size();
  const int width = size.x - (terminfo_.last_cell_scrolls && y == size.y - 1 ? 1 : 0);
  int end = std::min(width, canvas.size().x);
  while (end > 0 && is_bare(canvas.at({end - 1, y}))) --end;
  for (int x = 0; x < width; ++x) {
    const Glyph glyph = canvas.at({x, y});
    const Glyph next = canvas.at({x + 1, y});
    const bool wide = next.character == Glyph::second_half && x + 1 < width;
    if (glyph == shown_.at({x, y}) && (!wide || next == shown_.at({x + 1, y}))) continue;
    if (is_bare(glyph) && is_bare(shown_.at({x, y}))) continue;
    if (x >= end && !terminfo_.clear_line.empty()) {
      move_to({x, y});
      take({});
      bytes_ += terminfo_.clear_line;
      for (; x < width; ++x) shown_.put({x, y}, {});
      return;
    }
    const bool whole = wide && cell_width(render::stand_in(glyph.character, style_)) == 2;
    // Writing over the first half of a wide character wipes the second.
    if (shown_.at({x + 1, y}).character == Glyph::second_half) shown_.put({x + 1, y}, {U'\n'});
    write({x, y}, glyph, whole);
    shown_.put({x, y}, glyph);
    if (whole) shown_.put({++x, y}, next);
  }
}

void CellWriter::write(Cell cell, const Glyph& glyph, bool wide) {
  char32_t character = render::stand_in(glyph.character, style_);
  if (!wide && cell_width(character) != 1) character = U'?';
  Pen pen = pen_for(glyph, style_.colours);
  if (character == U' ' && !pen.reverse) {
    pen.fore = pen_.reverse ? pen.back : pen_.fore;
    pen.bold = pen_.bold;
  }
  // With two colours of its own, a cell can be written either way round; one may be shorter.
  if (pen.fore != Pen::own && pen.back != Pen::own &&
      style_.colours >= render::ColourDepth::Indexed) {
    const Pen swapped{pen.back, pen.fore, pen.bold, true};
    if (change_to(swapped).size() < change_to(pen).size()) pen = swapped;
  }
  move_to(cell);
  take(pen);
  bytes_ += to_utf8(character);
  cell.x += wide ? 2 : 1;
  // Terminals differ on where the last column leaves the cursor.
  caret_ = cell.x < shown_.size().x ? std::optional(cell) : std::nullopt;
}

void CellWriter::move_to(Cell cell) {
  if (caret_ == cell) return;
  const bool ahead = caret_ && caret_->y == cell.y && caret_->x < cell.x && terminfo_.colours > 0;
  bytes_ += ahead ? fmt::format("\x1b[{}C", cell.x - caret_->x) : terminfo_.move_to(cell);
  caret_ = cell;
}

std::string CellWriter::change_to(Pen pen) const {
  if (pen == pen_) return {};
  if (terminfo_.colours == 0)
    return terminfo_.plain + (pen.bold ? terminfo_.bold : "") +
           (pen.reverse ? terminfo_.reverse : "");
  if (pen == Pen{}) return "\x1b[m";
  std::string parameters;
  if (pen.bold != pen_.bold) parameters += pen.bold ? ";1" : ";22";
  if (pen.reverse != pen_.reverse) parameters += pen.reverse ? ";7" : ";27";
  if (pen.fore != pen_.fore) parameters += ";" + colour_parameters(pen.fore, 30);
  if (pen.back != pen_.back) parameters += ";" + colour_parameters(pen.back, 40);
  return "\x1b[" + parameters.substr(1) + "m";
}

void CellWriter::take(Pen pen) {
  bytes_ += change_to(pen);
  pen_ = pen;
}

}  // namespace jeux::ui::tui

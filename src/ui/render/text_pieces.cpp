// What stands on the sites of a board in characters.

#include <algorithm>
#include <cmath>

#include "src/ui/render/glyphs.hpp"
#include "src/ui/render/picture_parts.hpp"
#include "src/ui/render/terminal_colours.hpp"
#include "src/ui/render/text_board.hpp"

namespace jeux::ui::render {

/// Without colour, only its weight sets it off from the lines.
Glyph TextBoard::glyph_for(const Piece& piece) const {
  Glyph glyph = glyph_of(piece, scheme_);
  if (style_.colours == ColourDepth::None) glyph.ink = Ink::Strong;
  return glyph;
}

void TextBoard::draw_pile(Point point, std::span<const Piece> pile) {
  if (pile.empty()) return;
  const Site& site = plan_->sites[point];
  Rect area = area_of(point);
  if (pile.front().figure == Figure::Seed) return draw_seeds(pile.front(), area);
  if (site.form == Form::Square && !site.label.empty() && grid_->labelled && area.height == 2) {
    draw_empty(point);
    area = {area.x, area.y + 1, area.width, 1};
  }
  if (pile.size() == 1 && pile.front().count == 1) {
    // A triangle one row high has no room round a piece.
    if (is_triangle(site.form) && triangle_round({}, site, grid_->scale).height == 1)
      area = area.grown({-1, 0});
    if (site.form == Form::Tray) area = {area.x, area.centre().y, area.width, 1};
    return draw_piece(pile.front(), area);
  }
  if (site.form == Form::Square && is_stacked(site, pile) && draw_stack(pile, area)) return;
  // Every piece if there is room; failing that, each kind with its count.
  std::vector<Glyph> each;
  std::vector<Glyph> counted;
  for (const Piece& piece : pile) {
    Glyph glyph = glyph_for(piece);
    each.insert(each.end(), piece.count, glyph);
    counted.push_back(glyph);
    glyph.fore = scheme_.livery(piece.colour).emblem;
    for (const char digit : piece.count > 1 ? std::to_string(piece.count) : "") {
      glyph.character = static_cast<unsigned char>(digit);
      counted.push_back(glyph);
    }
  }
  // A stack is told from the top down.
  if (area.height > 1) std::ranges::reverse(each);
  // The ends of a row are for the marks, but a base is too small to spare them.
  const Rect inner = area.grown({site.role == Role::Base ? 0 : -1, 0});
  const bool roomy = std::ssize(each) <= inner.width * inner.height;
  fill(roomy ? inner : area, roomy ? each : counted);
}

/// A row for each piece, if there are enough.
bool TextBoard::draw_stack(std::span<const Piece> pile, Rect area) {
  int count = 0;
  for (const Piece& piece : pile) count += piece.count;
  if (count > area.height) return false;
  // The top piece is on the row of the marks, if it can be.
  int y = std::min(area.centre().y + count - 1, area.last().y);
  for (const Piece& piece : pile) {
    for (int copy = 0; copy < piece.count; ++copy) draw_piece(piece, {area.x, y--, area.width, 1});
  }
  return true;
}

void TextBoard::draw_piece(const Piece& piece, Rect area) {
  Glyph glyph = glyph_for(piece);
  // A chief's sign is too fine to see at a glance, so it is gilded too.
  const bool gilded = is_chief(piece.figure) && !scheme_.flat;
  if (gilded && piece.colour == Colour::White) {
    glyph.back = rgb(0xffe14d);
    glyph.fore = rgb(0);
  }
  const Cell centre = area.centre();
  const bool large = area.width >= 7 && area.height >= 3;
  const bool blocks = !style_.ascii() && style_.repertoire == Repertoire::Full;
  const Glyph body{.ground = Ground::Board, .back = glyph.back};
  if (style_.colours == ColourDepth::None) {
    if (large) {
      write({centre.x - 2, centre.y - 1}, "╭───╮", glyph.back);
      write({centre.x - 2, centre.y}, "│   │", glyph.back);
      write({centre.x - 2, centre.y + 1}, "╰───╯", glyph.back);
    }
  } else if (large) {
    canvas_.fill({centre.x - 1, centre.y - 1, 3, 3}, body);
    canvas_.fill({centre.x - 2, centre.y, 5, 1}, body);
    for (const int x : {centre.x - 2, centre.x + 2}) {
      if (blocks) put({x, centre.y - 1}, U'▄', glyph.back);
      if (blocks) put({x, centre.y + 1}, U'▀', glyph.back);
    }
  } else if (area.width >= 3 && blocks) {
    // On a tan board, a rim of gold would only make the piece look smaller.
    const bool rimmed = gilded && piece.colour != Colour::White &&
                        contrast(scheme_.gilt(), scheme_.surface.ground) >= 1.8;
    const Rgba rim = rimmed ? scheme_.gilt() : glyph.back;
    put({centre.x - 1, centre.y}, U'▐', rim);
    put({centre.x + 1, centre.y}, U'▌', rim);
  } else if (area.width >= 3) {
    canvas_.fill({centre.x - 1, centre.y, 3, 1}, body);
  }
  canvas_.put(centre, glyph);
}

/// Their number has the last row, and they have the others.
void TextBoard::draw_seeds(const Piece& seeds, Rect area) {
  const std::string number = std::to_string(seeds.count);
  write({area.centre().x - static_cast<int>(number.size()) / 2, area.last().y}, number,
        scheme_.surface.label);
  if (--area.height == 0) return;
  const Rgba floor = canvas_.at({area.x, area.y}).back;
  const Glyph seed{shape_of(seeds), Ink::Text, Ground::Board,
                   legible(scheme_.livery(seeds.colour).body, floor), floor};
  // A heap is no wider than it must be.
  const int heap = std::max(static_cast<int>(std::sqrt(3 * seeds.count)),
                            (seeds.count + area.height - 1) / area.height);
  if (const int spare = area.width - heap; spare > 1 && heap > 0)
    area = area.grown({-spare / 2, 0});
  fill(area, std::vector(std::min(seeds.count, area.width * area.height), seed));
}

/// Centred in the area, on as many of its rows as they need.
void TextBoard::fill(Rect area, const std::vector<Glyph>& glyphs) {
  const int size = static_cast<int>(glyphs.size());
  const int rows = std::clamp((size + area.width - 1) / area.width, 1, area.height);
  const int per_row = (size + rows - 1) / rows;
  for (int index = 0; index < size; ++index) {
    const int row = index / per_row;
    const int in_row = std::min(per_row, size - row * per_row);
    canvas_.put({area.centre().x - (in_row - 1) / 2 + index % per_row,
                 area.y + (area.height - rows) / 2 + row},
                glyphs[index]);
  }
}

}  // namespace jeux::ui::render

// The marks of play on a board in characters. Each has a shape of its own as well as a colour.

#include <algorithm>
#include <utility>

#include "src/ui/render/glyphs.hpp"
#include "src/ui/render/terminal_colours.hpp"
#include "src/ui/render/text_board.hpp"

namespace jeux::ui::render {

void TextBoard::draw_marks(const Scene& scene, const Marks& marks) {
  const MarkColours& colours = scheme_.marks;
  for (const Point point : scene.closed) {
    const Rect row = marked_row(point);
    write({row.centre().x - 1, row.y}, "░░░", scheme_.surface.line);
  }
  for (const Point point : marks.taken) {
    const bool bare = is_bare(point, scene);
    if (bare) put(area_of(point).centre(), U'†', colours.taken);
    flank(point, bare ? U"  " : U"''", colours.taken);
  }
  if (const Line& points = marks.last_move.points; !points.empty()) {
    flank(points.front(), U"‹›", colours.last_move);
    flank(points.back(), U"‹›", colours.last_move);
  }
  for (const Way& way : marks.ways) draw_way(way, scene);
  for (const Point point : scene.highlighted) flank(point, U"><", scheme_.surface.accent);
  for (const Point point : marks.legal) {
    const bool bare = is_bare(point, scene);
    if (bare) put(area_of(point).centre(), U'∗', colours.legal);
    flank(point, bare ? U"  " : U"><", colours.legal);
  }
  // Middle tones, on which White and Black both show, whatever the board.
  const auto toned = [&](Rgba colour) {
    return lighter(colour, style_.colours >= ColourDepth::Indexed ? 0.15 : 0);
  };
  const MarkColours& tones = scheme_.marks_on_light;
  for (const Point point : marks.picked)
    draw_cursor(point, U"()", toned(tones.picked), Ground::Picked);
  if (marks.cursor != no_point) {
    const bool picked = std::ranges::count(marks.picked, marks.cursor) > 0;
    draw_cursor(marks.cursor, picked ? U"()" : U"[]", toned(tones.cursor), Ground::Cursor);
  }
  for (const Flight& flight : marks.flights) draw_flight(flight);
}

void TextBoard::draw_flight(const Flight& flight) {
  if (flight.opacity < 0.5) return;
  const Cell cell = grid_->cell_of(*plan_, flight.at);
  if (flight.piece.figure == Figure::Seed) {
    put(cell, shape_of(flight.piece), scheme_.livery(flight.piece.colour).body);
  } else {
    draw_piece(flight.piece, Rect{cell.x, cell.y}.grown({flight.width > 0.6 ? 1 : 0, 0}));
  }
}

/// Arrows on the points that are passed, or dots beside them where a label would be hidden.
void TextBoard::draw_way(const Way& way, const Scene& scene) {
  const Rgba colour = scheme_.marks.picked;
  for (std::size_t step = 1; step + 1 < way.points.size(); ++step) {
    const Point point = way.points[step];
    const Rect row = marked_row(point);
    if (is_bare(point, scene)) {
      put(row.centre(), arrow_for(plan_->sites[way.points[step + 1]].at - plan_->sites[point].at),
          colour);
    } else if (scene.points[point].empty()) {
      put(row.last(), U'·', colour);
    }
    for (int x = row.x; x < row.x + row.width && scene.points[point].empty(); ++x) {
      Glyph glyph = canvas_.at({x, row.y});
      if (style_.colours >= ColourDepth::Indexed)
        glyph.back = mixed(empty_.at(row.centre()).back, colour, 0.3);
      canvas_.put({x, row.y}, glyph);
    }
  }
}

/// On one row, and in two colours that a piece has the other way round, since a step of the cursor
/// must cost a slow line few bytes.
void TextBoard::draw_cursor(Point point, std::u32string_view sides, Rgba colour, Ground ground) {
  flank(point, sides, colour);
  const Rect row = marked_row(point);
  const Rgba body = contents_.at(row.centre()).back;
  const bool occupied = body != empty_.at(row.centre()).back;
  const Rgba ink = legible(occupied ? body : rgb(0xffffff), colour);
  for (int x = row.x; x < row.x + row.width; ++x) {
    const Glyph under = canvas_.at({x, row.y});
    Glyph glyph{is_block(under.character) ? U' ' : under.character, Ink::Text, ground, ink, colour};
    if (occupied && under.back == ink && x != row.x && x != row.last().x)
      std::swap(glyph.fore, glyph.back);
    canvas_.put({x, row.y}, glyph);
  }
}

void TextBoard::flank(Point point, std::u32string_view sides, Rgba colour) {
  const Rect row = marked_row(point);
  for (const auto& [x, side] : {std::pair(row.x, sides[0]), std::pair(row.last().x, sides[1])}) {
    // The rim of a piece stays solid under a mark.
    const Glyph under = contents_.at({x, row.y});
    const Rgba back = is_block(under.character) ? under.fore : under.back;
    canvas_.put({x, row.y}, {side, Ink::Strong, Ground::Board, legible(colour, back), back});
  }
}

/// The cells of a point's marks: what stands there, and one more on each side.
Rect TextBoard::marked_row(Point point) const {
  const Rect area = area_of(point);
  const Site& site = plan_->sites[point];
  const int y = site.form == Form::Pit || (area.height == 2 && !site.label.empty())
                    ? area.last().y
                    : area.centre().y;
  const auto holds_something = [&](int x) {
    const Glyph glyph = contents_.at({x, y});
    return glyph.character != empty_.at({x, y}).character && glyph.character != U' ' &&
           !is_block(glyph.character);
  };
  Rect row{area.centre().x - 1, y, 3, 1};
  const Glyph middle = contents_.at(row.centre());
  if (area.width >= 7 && area.height >= 3 && site.form < Form::Pit &&
      middle.back != empty_.at(row.centre()).back)
    row = row.grown({2, 0});
  while (row.x >= area.x && holds_something(row.x)) row = {row.x - 1, y, row.width + 1, 1};
  while (row.last().x <= area.last().x && holds_something(row.last().x)) ++row.width;
  return row;
}

/// Whether a sign on it would hide nothing.
bool TextBoard::is_bare(Point point, const Scene& scene) const {
  const Site& site = plan_->sites[point];
  return scene.points[point].empty() && site.label.empty() && site.form != Form::Pit;
}

}  // namespace jeux::ui::render

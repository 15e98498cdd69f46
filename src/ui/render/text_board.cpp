#include "src/ui/render/text_board.hpp"

#include <algorithm>
#include <cmath>

#include "base/wrapping.hpp"
#include "src/ui/render/doorways.hpp"
#include "src/ui/render/glyphs.hpp"
#include "src/ui/render/half_blocks.hpp"
#include "src/ui/render/terminal_colours.hpp"

namespace jeux::ui::render {
namespace {

/// Within a convex outline, or no farther from it than a margin.
bool lies_within(Vec place, const std::vector<Vec>& outline, double margin) {
  int side = 0;
  Vec from = outline.back();
  for (const Vec to : outline) {
    if (distance_to_segment(place, from, to) <= margin) return true;
    side += (to.x - from.x) * (place.y - from.y) > (to.y - from.y) * (place.x - from.x) ? 1 : -1;
    from = to;
  }
  return std::abs(side) == std::ssize(outline);
}

Glyph blank_on(Rgba colour) {
  return {.ground = Ground::Board, .back = colour};
}

/// The sign of a role, so that no tint has to be told from another.
char32_t sign_of(const Site& site) {
  switch (site.role) {
    case Role::Throne: return U'*';
    case Role::Water: return U'≈';
    case Role::Halt: return U'≡';
    case Role::Start: return U'▷';
    case Role::Camp: return site.owner == no_seat ? 0 : U':';
    case Role::Home: return U'⌂';
    default: return site.safe ? U'×' : 0;
  }
}

/// Without colour, it must also tell a camp from the open board.
char32_t dot_of(const Site& site, const Style& style) {
  if (style.colours == ColourDepth::None) return site.role == Role::Plain ? U'+' : U':';
  return style.ascii() || style.repertoire == Repertoire::Narrow ? U'+' : U'•';
}

/// Without Braille, a loop of whole quarters is clearest with square corners.
void add_squared_arc(Strokes& strokes, const Arc& arc, const auto& cell_of, Rgba colour) {
  const auto quarters = static_cast<int>(std::lround(4 * arc.sweep));
  for (int quarter = 0; quarter < quarters; ++quarter) {
    const Vec from = arc.at(1.0 * quarter / quarters);
    const Vec to = arc.at((quarter + 1.0) / quarters);
    const Cell corner = cell_of(from + to - arc.centre);
    strokes.line(cell_of(from), corner, colour);
    strokes.line(corner, cell_of(to), colour);
  }
}

}  // namespace

TextBoard::TextBoard(const BoardPlan& plan, std::span<const SeatInfo> seats, const Grid& grid,
                     const Style& style)
    : plan_(&plan),
      seats_(seats),
      grid_(&grid),
      style_(style),
      scheme_(scheme_in_cells(style, plan.look)),
      canvas_(grid.size) {}

Canvas TextBoard::draw(const Scene& scene, const Marks& marks) {
  draw_grounds();
  draw_triangles();
  draw_lines();
  for (const auto& [start, text] : grid_->captions) write(start, text, scheme_.surface.label);
  for (const Track& track : plan_->tracks) draw_track(track);
  for (const Track& track : plan_->tracks) name_forks(track);
  empty_ = canvas_;
  for (std::size_t point = 0; point < plan_->sites.size(); ++point) {
    if (scene.points[point].empty()) draw_empty(point);
  }
  for (std::size_t point = 0; point < plan_->sites.size(); ++point)
    draw_pile(point, scene.points[point]);
  contents_ = canvas_;
  draw_marks(scene, marks);
  return canvas_;
}

void TextBoard::put(Cell cell, char32_t character, Rgba colour) {
  const Rgba back = canvas_.at(cell).back;
  canvas_.put(cell, {character, Ink::Text, Ground::Board,
                     is_block(character) ? colour : set_off(colour, back, 3), back});
}

void TextBoard::write(Cell start, std::string_view text, Rgba colour) {
  for (; !text.empty(); ++start.x) put(start, next_character(text), colour);
}

/// Tells whose a point or an arrow is, by the letter of that side's pieces.
std::string TextBoard::small_letter_of(Seat owner) const {
  return fold(lettered(to_utf8(shape_of({colour_of(owner)}))));
}

void TextBoard::draw_grounds() {
  canvas_.fill({0, 0, grid_->size.x, grid_->size.y}, blank_on(scheme_.surface.ground));
  if (style_.colours < ColourDepth::Indexed) return;
  for (const Region& region : plan_->regions) {
    // Mere shading would be jagged, and means nothing.
    if (region.role != Role::Shaded) draw_region(region);
  }
  for (std::size_t point = 0; point < plan_->sites.size(); ++point) {
    const Site& site = plan_->sites[point];
    if ((site.form == Form::Dot && site.owner == no_seat) || is_triangle(site.form)) continue;
    const bool hollow =
        site.form == Form::Pit || (site.form == Form::Ring && site.role == Role::Plain);
    const Rgba tint =
        hollow ? darker(scheme_.surface.ground,
                        site.form == Form::Pit && is_dark(scheme_.surface.ground) ? 0.35 : 0.14)
               : mixed(scheme_.surface.ground, scheme_.tint(site.role, colour_of(site.owner)), 0.7);
    canvas_.fill(area_of(point), blank_on(tint));
  }
}

void TextBoard::draw_region(const Region& region) {
  std::vector<Vec> outline;
  for (const Vec corner : region.outline) {
    const Vec cell = grid_->locate(*plan_, corner);
    outline.push_back({cell.x, 2 * cell.y});
  }
  const Glyph tinted = blank_on(scheme_.tint(region.role, colour_of(region.owner)));
  for (int y = 0; y < grid_->size.y; ++y) {
    for (int x = 0; x < grid_->size.x; ++x) {
      if (lies_within({1.0 * x, 2.0 * y}, outline, 1.1)) canvas_.put({x, y}, tinted);
    }
  }
}

void TextBoard::draw_lines() {
  const bool braille = !style_.ascii() && style_.repertoire != Repertoire::Console;
  Strokes strokes(braille);
  const auto cell_of = [&](Vec place) { return grid_->cell_of(*plan_, place); };
  const auto colour = [&](int circuit) {
    return circuit == 1 ? scheme_.surface.accent : scheme_.surface.line;
  };
  for (const Segment& line : plan_->segments)
    strokes.line(cell_of(line.from), cell_of(line.to), colour(line.circuit));
  for (const Arc& arc : plan_->arcs) {
    if (!braille && arc.circuit != 0) {
      add_squared_arc(strokes, arc, cell_of, colour(arc.circuit));
      continue;
    }
    std::vector<Vec> places = arc.flattened();
    for (Vec& place : places) place = grid_->locate(*plan_, place);
    strokes.curve(places, colour(arc.circuit));
  }
  for (std::size_t point = 0; point < plan_->sites.size(); ++point) {
    const Site& site = plan_->sites[point];
    const Berth& berth = grid_->berths[point];
    if (!berth.framed) continue;
    unsigned open = 0;
    for (unsigned side = 0; side < 4; ++side)
      open |= is_doorway(*plan_, point, side) ? 1U << side : 0;
    strokes.frame(berth.outer(), scheme_.surface.line, site.form != Form::Square, open);
  }
  add_roads(strokes);
  strokes.draw_on(canvas_);
}

void TextBoard::draw_empty(Point point) {
  const Site& site = plan_->sites[point];
  const Rect area = area_of(point);
  const Cell centre = area.centre();
  const bool labelled = grid_->labelled && !site.label.empty();
  const char32_t sign = sign_of(site);
  if (site.form == Form::Pit) {
    draw_seeds({.figure = Figure::Seed, .count = 0}, area);
  } else if (labelled) {
    if (site.form == Form::Ring) write({centre.x - 1, centre.y}, "   ", scheme_.surface.label);
    write({centre.x - (width_of(site.label) - (area.width % 2 == 0 ? 1 : 0)) / 2, centre.y},
          site.label, scheme_.surface.label);
    if (sign != 0 && area.height > 1 && site.form == Form::Square)
      put({centre.x, centre.y + 1}, sign, scheme_.surface.accent);
  } else if (site.owner != no_seat && site.form != Form::Tray && site.role != Role::Camp) {
    write(centre, (sign != 0 ? to_utf8(sign) : "") + small_letter_of(site.owner),
          scheme_.surface.label);
  } else if (sign != 0) {
    put(centre, sign, scheme_.surface.accent);
  } else if (site.form == Form::Dot) {
    put(centre, dot_of(site, style_), scheme_.surface.line);
  } else if (is_in_maze(*plan_, site) ||
             (!grid_->berths[point].framed && site.form <= Form::Square)) {
    put(centre, U'·', scheme_.surface.line);
  }
}

}  // namespace jeux::ui::render

#include <algorithm>
#include <cmath>

#include "src/ui/render/doorways.hpp"
#include "src/ui/render/picture_parts.hpp"

namespace jeux::ui::render {
namespace {

constexpr double ruling_width = 0.04;

bool is_tile(const Site& site) {
  return site.form == Form::Square || is_triangle(site.form);
}

void paint_region(Drawing& drawing, const Subject& subject, const Region& region) {
  const Rgba tint = subject.tint(region.role, region.owner);
  const Path outline{region.outline, true};
  if (region.role == Role::Shaded) {
    drawing.fill(Layer::Ground, outline, tint);
    return;
  }
  // A thick stroke takes in the points at its corners; a thicker one beneath makes the wall.
  drawing.stroke(Layer::Ground, outline, subject.scheme.surface.accent, 1.06);
  drawing.stroke(Layer::Ground, outline, tint, 1).fill = tint;
}

void paint_sides(Drawing& drawing, const Subject& subject) {
  const Surface& surface = subject.scheme.surface;
  Drawing walls;
  for (std::size_t point = 0; point < subject.plan.sites.size(); ++point) {
    const Site& site = subject.plan.sites[point];
    if (!is_tile(site)) continue;
    const bool maze = is_in_maze(subject.plan, site);
    drawing.stroke(Layer::Line, outline_of(site),
                   mixed(surface.line, surface.ground, maze ? 0.68 : 0), ruling_width);
    const std::vector<Vec> corners = site.corners();
    for (int side = 0; maze && side < 4; ++side) {
      if (!is_doorway(subject.plan, point, side))
        walls.stroke(Layer::Line, Path{{corners[side], corners[(side + 1) % 4]}}, surface.line,
                     0.11);
    }
  }
  drawing.place(walls, {});
}

void paint_lines(Drawing& drawing, const Subject& subject) {
  const Surface& surface = subject.scheme.surface;
  // Circuits differ in weight as well as in colour.
  const auto rule = [&](std::vector<Vec> points, int circuit) {
    const Rgba colour = circuit == 1 ? surface.accent : surface.line;
    const double width = ruling_width * (circuit == 0 ? 1 : 4 - circuit);
    drawing.stroke(Layer::Line, Path{std::move(points)}, colour, width);
  };
  for (const Segment& line : subject.plan.segments) rule({line.from, line.to}, line.circuit);
  for (const Arc& arc : subject.plan.arcs) rule(arc.flattened(), arc.circuit);
}

/// A hollow, lit from the upper left.
void paint_hollow(Drawing& drawing, const Subject& subject, const Site& site, Rgba floor) {
  const Surface& surface = subject.scheme.surface;
  if (subject.scheme.flat) {
    drawing.stroke(Layer::Ground, outline_of(site), surface.line, ruling_width).fill = floor;
    return;
  }
  Site lip = site;
  lip.at = site.at + Vec{0.025, 0.04};
  drawing.fill(Layer::Shadow, outline_of(lip, -0.02), lighter(surface.ground, 0.3));
  Shape& hollow =
      drawing.stroke(Layer::Ground, outline_of(site), darker(surface.ground, 0.6), 0.03);
  hollow.fill = darker(floor, site.form == Form::Pit ? 0.5 : 0.12);
  hollow.glow = {site.at + site.size * 0.12, 0.65 * std::max(site.size.x, site.size.y), floor};
}

void paint_site(Drawing& drawing, const Subject& subject, const Site& site) {
  const Surface& surface = subject.scheme.surface;
  const Rgba tint = subject.tint(site.role, site.owner);
  const bool owned = site.owner != no_seat;
  if (site.form == Form::Dot) {
    if (owned) {
      // Square, or it would pass for a piece.
      const Livery& livery = subject.livery_of(site.owner);
      drawing.stroke(Layer::Ornament, rounded(site.box(), 0.1), livery.rim, 0.09);
      drawing.stroke(Layer::Ornament, rounded(site.box(), 0.1), livery.body, 0.055);
    }
    drawing.fill(Layer::Line, circle(site.at, 0.095), surface.line);
  } else if (site.form == Form::Pit) {
    // Seeds are pale, and have no rim unless the theme is flat.
    const bool shows_seeds = subject.scheme.flat || is_dark(surface.ground);
    paint_hollow(drawing, subject, site, darker(surface.ground, shows_seeds ? 0.18 : 0.4));
  } else if (!is_tile(site)) {
    paint_hollow(drawing, subject, site, site.role == Role::Plain ? lighter(tint, 0.15) : tint);
    if (owned) {
      const Livery& livery = subject.livery_of(site.owner);
      drawing.stroke(Layer::Ornament, outline_of(site, 0.02), livery.rim, 0.11);
      drawing.stroke(Layer::Ornament, outline_of(site, 0.02), livery.body, 0.07);
    }
  }
}

void paint_waves(Drawing& drawing, Vec at, Rgba colour) {
  for (const double row : {-0.18, 0.02, 0.22}) {
    Path wave;
    for (int step = -4; step <= 4; ++step) {
      wave.points.push_back(at + Vec{0.1 * step, row + (step % 2 == 0 ? 0.04 : -0.04)});
    }
    drawing.stroke(Layer::Ornament, wave, colour, 0.045);
  }
}

/// The sign of a role, so that no tint has to be told from another.
void paint_ornament(Drawing& drawing, const Subject& subject, const Site& site) {
  const Rgba accent = subject.scheme.surface.accent;
  if (site.safe && site.form == Form::Square) {
    const std::vector<Vec> corners = site.corners();
    for (const std::size_t first : {0, 1}) {
      drawing.stroke(Layer::Ornament, Path{{corners[first], corners[first + 2]}},
                     subject.scheme.surface.line.faded(site.role == Role::Refuge ? 0.7 : 0.3),
                     0.03);
    }
  }
  if (site.role == Role::Throne) {
    if (is_tile(site)) drawing.stroke(Layer::Ornament, outline_of(site, 0.08), accent, 0.04);
    drawing.fill(Layer::Ornament, star(site.at, 0.34, 8, 0.5), accent);
  } else if (site.role == Role::Water) {
    paint_waves(drawing, site.at, subject.scheme.surface.label);
  } else if (site.role == Role::Halt) {
    drawing.stroke(Layer::Ornament, outline_of(site, 0.07), accent, 0.04);
    for (const double x : {-0.2, 0.0, 0.2}) {
      drawing.stroke(Layer::Ornament, Path{{site.at + Vec{x, -0.2}, site.at + Vec{x, 0.25}}},
                     accent, 0.08);
    }
  } else if (site.role == Role::Camp && site.owner == no_seat && is_tile(site)) {
    drawing.stroke(Layer::Ornament, star(site.at, 0.36, 2, 1), accent, 0.04);
  }
}

}  // namespace

void paint_board(Drawing& drawing, const Subject& subject) {
  const BoardPlan& plan = subject.plan;
  for (const Region& region : plan.regions) paint_region(drawing, subject, region);
  for (const Site& site : plan.sites) {
    if (!is_tile(site) || site.role == Role::Plain) continue;
    drawing.fill(Layer::Ground, outline_of(site), subject.tint(site.role, site.owner));
  }
  paint_sides(drawing, subject);
  paint_lines(drawing, subject);
  const Drawing arrowheads = paint_tracks(drawing, subject);
  for (const Site& site : plan.sites) paint_site(drawing, subject, site);
  drawing.place(arrowheads, {});
  for (const Site& site : plan.sites) paint_ornament(drawing, subject, site);
}

}  // namespace jeux::ui::render

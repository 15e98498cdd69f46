#include <algorithm>

#include "src/ui/render/picture_parts.hpp"

namespace jeux::ui::render {
namespace {

/// Round what stands on a site.
Outline halo_of(const Site& site, double further = 0) {
  const bool roomy = site.form == Form::Pit || site.form == Form::Tray;
  return roomy ? outline_of(site, -0.04 - further) : circle(site.at, 0.48 + further);
}

void paint_broken_ring(Drawing& drawing, const Site& site, Rgba colour) {
  if (site.form == Form::Tray) {
    drawing.stroke(Layer::Mark, outline_of(site, -0.12), colour, 0.035);
    return;
  }
  const bool pit = site.form == Form::Pit;
  const int dashes = pit ? 16 : 8;
  for (int dash = 0; dash < dashes; ++dash) {
    const Arc arc{site.at, pit ? site.size.x / 2 + 0.07 : 0.5, (dash + 0.25) / dashes,
                  0.5 / dashes};
    drawing.stroke(Layer::Mark, Path{arc.flattened()}, colour, 0.04);
  }
}

void paint_way(Drawing& drawing, const std::vector<Vec>& course, Rgba colour) {
  const double length = length_of(course);
  if (length < 0.9) return;
  // From the edge of the piece, to short of the mark where it lands.
  const double end = length - 0.32;
  for (int dot = 0; 0.55 + 0.22 * dot < end - 0.12; ++dot) {
    drawing.fill(Layer::Mark, circle(along(course, (0.55 + 0.22 * dot) / length), 0.055), colour);
  }
  const Vec tip = along(course, end / length);
  const Vec direction = tip - along(course, (end - 0.05) / length);
  drawing.stroke(Layer::Mark, chevron(tip, direction, 0.15), colour, 0.07);
}

void paint_cross(Drawing& drawing, Vec at, double reach, Rgba colour, double width) {
  for (const Vec arm : {Vec{reach, reach}, Vec{reach, -reach}}) {
    drawing.stroke(Layer::Mark, Path{{at - arm, at + arm}}, colour, width);
  }
}

}  // namespace

void paint_marks_below(Drawing& drawing, const Subject& subject, const Scene& scene,
                       const Marks& marks) {
  const BoardPlan& plan = subject.plan;
  const MarkColours& colours = subject.scheme.marks;
  for (const Point point : scene.closed) {
    const Site& site = plan.sites[point];
    drawing.fill(Layer::Mark, outline_of(site), subject.scheme.surface.ground.faded(0.75));
    paint_cross(drawing, site.at, 0.3 * site.size.x, subject.scheme.surface.line, 0.08);
  }
  for (const Point point : scene.highlighted) {
    const Site& site = plan.sites[point];
    const Rgba accent = subject.scheme.surface.accent;
    const bool square = site.form == Form::Square;
    drawing
        .stroke(Layer::Mark, square ? outline_of(site, 0.08) : star(site.at, 0.62, 12, 0.8), accent,
                0.04)
        .fill = accent.faded(0.16);
  }
  for (const Point point : marks.picked) {
    drawing.stroke(Layer::Mark, halo_of(plan.sites[point]), colours.picked, 0.1);
    drawing.stroke(Layer::Mark, halo_of(plan.sites[point], 0.11), colours.picked, 0.04);
  }
  if (marks.last_move.points.empty()) return;
  const Site& first = plan.sites[marks.last_move.points.front()];
  if (first.form == Form::Pit) {
    drawing.stroke(Layer::Mark, outline_of(first, 0.1), colours.last_move.faded(0.6), 0.05);
  } else if (marks.last_move.points.size() > 1) {
    drawing.stroke(Layer::Mark, Path{plan.course(marks.last_move)}, colours.last_move.faded(0.4),
                   0.17);
    drawing.stroke(Layer::Mark, circle(first.at, 0.3), colours.last_move.faded(0.8), 0.045);
  }
}

void paint_marks_above(Drawing& drawing, const Subject& subject, const Scene& scene,
                       const Marks& marks) {
  const BoardPlan& plan = subject.plan;
  const MarkColours& colours = subject.scheme.marks;
  if (!marks.last_move.points.empty()) {
    drawing.stroke(Layer::Mark, halo_of(plan.sites[marks.last_move.points.back()]),
                   colours.last_move, 0.055);
  }
  for (const Point point : marks.taken) {
    const Vec at = plan.sites[point].at;
    if (scene.points[point].empty()) {
      paint_cross(drawing, at, 0.17, colours.taken, 0.08);
    } else {
      drawing.stroke(Layer::Mark, circle(at, 0.08), rgb(0), 0.02).fill = colours.taken;
    }
  }
  for (const Way& way : marks.ways) paint_way(drawing, plan.course(way), colours.picked);
  for (const Point point : marks.legal) {
    const Site& site = plan.sites[point];
    if (scene.points[point].empty() && site.label.empty() && site.form != Form::Pit) {
      drawing.fill(Layer::Mark, circle(site.at, 0.16), colours.legal.faded(0.7));
    } else {
      paint_broken_ring(drawing, site, colours.legal);
    }
  }
}

}  // namespace jeux::ui::render

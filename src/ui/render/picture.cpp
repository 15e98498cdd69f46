#include "src/ui/render/picture.hpp"

#include <algorithm>

#include "src/ui/render/picture_parts.hpp"

namespace jeux::ui::render {

Box frame_of(const BoardPlan& plan) {
  return plan.bounds().grown(0.35);
}

Drawing draw_empty_board(const BoardPlan& plan, std::span<const SeatInfo> seats,
                         const Theme& theme) {
  return draw_position(plan, seats, Scene(static_cast<int>(plan.sites.size())), {}, theme);
}

Drawing draw_position(const BoardPlan& plan, std::span<const SeatInfo> seats, const Scene& scene,
                      const Marks& marks, const Theme& theme) {
  const Subject subject{plan, seats, {theme, plan.look}};
  Drawing drawing = draw_backdrop(subject);
  drawing.place(draw_play(subject, scene, marks), {});
  return drawing;
}

Drawing draw_backdrop(const Subject& subject) {
  Drawing drawing{frame_of(subject.plan)};
  paint_ground(drawing, subject.plan.look, subject.scheme);
  paint_board(drawing, subject);
  paint_captions(drawing, subject);
  return drawing;
}

Drawing draw_play(const Subject& subject, const Scene& scene, const Marks& marks) {
  const BoardPlan& plan = subject.plan;
  const Theme& theme = subject.scheme;
  Drawing drawing{frame_of(plan)};
  paint_marks_below(drawing, subject, scene, marks);
  paint_labels(drawing, subject, scene);
  for (std::size_t point = 0; point < plan.sites.size(); ++point) {
    paint_pile(drawing, plan.sites[point], scene.points[point], theme);
  }
  paint_marks_above(drawing, subject, scene, marks);
  for (const Flight& flight : marks.flights) paint_flight(drawing, flight, theme);
  return drawing;
}

double length_of(std::span<const Vec> course) {
  double length = 0;
  for (std::size_t index = 1; index < course.size(); ++index) {
    length += (course[index] - course[index - 1]).length();
  }
  return length;
}

Vec along(std::span<const Vec> course, double share) {
  double left = std::max(share, 0.0) * length_of(course);
  for (std::size_t index = 1; index < course.size(); ++index) {
    const double step = (course[index] - course[index - 1]).length();
    if (left < step) return between(course[index - 1], course[index], left / step);
    left -= step;
  }
  return course.empty() ? Vec{} : course.back();
}

Outline outline_of(const Site& site, double inset) {
  const Box box = site.box().grown(-inset);
  switch (site.form) {
    case Form::Square: return rounded(box);
    case Form::Tray: return rounded(box, 0.25);
    case Form::TriangleUp:
    case Form::TriangleDown: {
      Path path{site.corners(), true};
      for (Vec& corner : path.points) corner = between(corner, site.at, 3 * inset / site.size.y);
      return path;
    }
    default:
      if (site.size.x == site.size.y) return circle(site.at, box.size().x / 2);
      return rounded(box, std::min(box.size().x, box.size().y) / 2);
  }
}

}  // namespace jeux::ui::render

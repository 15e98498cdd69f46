#include "src/ui/render/drawing.hpp"

#include <algorithm>

namespace jeux::ui::render {
namespace {

Box box_of(const Ellipse& ellipse) {
  return {ellipse.centre - ellipse.radii, ellipse.centre + ellipse.radii};
}

Box box_of(const Path& path) {
  if (path.points.empty()) return {};
  Box box{path.points.front(), path.points.front()};
  for (const Vec point : path.points) box = box.joined({point, point});
  return box;
}

/// Generous, since the font is not known: no letter is much wider than the size.
Box box_of(const Label& label) {
  const double width = 1.1 * label.size * static_cast<double>(label.text.size());
  const double left = label.at.x - width * static_cast<int>(label.anchor) / 2;
  return {{left, label.at.y - 0.7 * label.size}, {left + width, label.at.y + 0.7 * label.size}};
}

struct Transform {
  Vec offset;
  double scale;

  Vec moved(Vec place) const { return place * scale + offset; }
  void operator()(Ellipse& ellipse) const {
    ellipse = {moved(ellipse.centre), ellipse.radii * scale};
  }
  void operator()(Path& path) const {
    for (Vec& point : path.points) point = moved(point);
  }
  void operator()(Label& label) const {
    label.at = moved(label.at);
    label.size *= scale;
  }
};

/// Joins the boxes that overlap it, so that nothing is painted twice.
void add_box(std::vector<Box>& boxes, Box box) {
  const auto overlaps = [&](const Box& other) { return box.overlaps(other); };
  for (auto met = std::ranges::find_if(boxes, overlaps); met != boxes.end();
       met = std::ranges::find_if(boxes, overlaps)) {
    box = box.joined(*met);
    boxes.erase(met);
  }
  boxes.push_back(box);
}

}  // namespace

Box Shape::bounds() const {
  return std::visit([](const auto& form) { return box_of(form); }, outline).grown(width / 2);
}

Shape& Drawing::fill(Layer layer, Outline outline, Rgba colour) {
  return shapes.emplace_back(Shape{std::move(outline), layer, colour});
}

Shape& Drawing::stroke(Layer layer, Outline outline, Rgba colour, double width) {
  return shapes.emplace_back(Shape{std::move(outline), layer, {}, colour, width});
}

void Drawing::place(const Drawing& other, Vec offset, double scale) {
  const Transform transform{offset, scale};
  for (Shape shape : other.shapes) {
    std::visit(transform, shape.outline);
    shape.width *= scale;
    if (shape.glow) {
      shape.glow->centre = transform.moved(shape.glow->centre);
      shape.glow->radius *= scale;
    }
    shapes.push_back(std::move(shape));
  }
}

Path rounded(Box box, double radius) {
  const auto [low, high] = box.grown(-radius);
  const int steps = radius > 0 ? 10 : 0;
  Path path{.closed = true};
  double turn = 0;
  for (const Vec corner : {Vec{high.x, low.y}, high, Vec{low.x, high.y}, low}) {
    for (int step = 0; step <= steps; ++step) {
      path.points.push_back(corner + polar(radius, turn + step / 40.0));
    }
    turn += 0.25;
  }
  return path;
}

Path star(Vec centre, double radius, int tips, double notch) {
  Path path{.closed = true};
  for (int corner = 0; corner < 2 * tips; ++corner) {
    path.points.push_back(centre +
                          polar(radius * (corner % 2 == 0 ? 1 : notch), 0.5 * corner / tips));
  }
  return path;
}

Path chevron(Vec at, Vec direction, double size) {
  const Vec ahead = direction.unit() * (size / 2);
  const Vec aside = ahead.across() * 1.8;
  return {{at - ahead + aside, at + ahead, at - ahead - aside}};
}

std::vector<Box> differences(const Drawing& before, const Drawing& after) {
  // Shapes are matched in order, so one that has changed places with another counts as changed.
  std::vector<Box> boxes;
  auto next = before.shapes.begin();
  const auto drop_until = [&](auto end) {
    for (; next != end; ++next) add_box(boxes, next->bounds());
  };
  for (const Shape& shape : after.shapes) {
    const auto same = std::find(next, before.shapes.end(), shape);
    if (same == before.shapes.end()) {
      add_box(boxes, shape.bounds());
    } else {
      drop_until(same);
      ++next;
    }
  }
  drop_until(before.shapes.end());
  return boxes;
}

}  // namespace jeux::ui::render

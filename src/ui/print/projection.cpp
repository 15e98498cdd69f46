#include "src/ui/print/projection.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

namespace jeux::ui::print {
namespace {

bool holds(Rect area, Cell cell) {
  return cell.x >= area.x && cell.x < area.x + area.width && cell.y >= area.y &&
         cell.y < area.y + area.height;
}

/// If the stroke is a box, as `Layout::add_box` draws them.
std::optional<Rect> inside_of(const Stroke& stroke) {
  const std::vector<Cell>& path = stroke.path;
  if (path.size() != 5 || path[0] != path[4] || path[0].y != path[1].y) return std::nullopt;
  return Rect{path[0].x + 1, path[0].y + 1, path[2].x - path[0].x - 1, path[2].y - path[0].y - 1};
}

std::optional<Rect> interior_of(const Layout& layout, const Site& site) {
  if (site.shape != Shape::Square && site.shape != Shape::Pit) return std::nullopt;
  for (const Stroke& stroke : layout.strokes) {
    const auto inside = inside_of(stroke);
    if (inside && holds(*inside, site.area.centre())) return inside;
  }
  return std::nullopt;
}

/// A dot wider than any point needs to be holds a row of pieces that are not in play.
bool is_waiting_place(const Site& site) {
  return site.shape == Shape::Dot && site.area.width > 3;
}

}  // namespace

bool is_triangle(Shape shape) {
  return shape == Shape::TriangleUp || shape == Shape::TriangleDown;
}

Projection::Projection(const Layout& layout) : layout_(layout) {
  for (const Site& site : layout.sites) {
    if (!is_waiting_place(site)) points_.push_back(static_cast<Point>(interiors_.size()));
    interiors_.push_back(interior_of(layout, site));
  }
  cell_height_ = true_cell_height();
}

double Projection::true_cell_height() const {
  const Point first = points_.front();
  if (is_triangle(layout_.sites[first].shape)) return std::numbers::sqrt3 * pitch().x / pitch().y;
  if (!interiors_[first]) return 2;
  // The squares at either end of a track may be larger than the rest.
  const Rect usual = interiors_[points_[points_.size() / 2]].value_or(*interiors_[first]);
  const double squared = (usual.width + 1.0) / (usual.height + 1);
  // A box that is over twice as tall as it is wide was meant to be oblong.
  return squared < 1 ? 2 : squared;
}

Cell Projection::pitch() const {
  Cell least{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  const Rect first = layout_.sites.front().area;
  for (const Site& site : layout_.sites) {
    if (site.area.x != first.x) least.x = std::min(least.x, std::abs(site.area.x - first.x));
    if (site.area.y != first.y) least.y = std::min(least.y, std::abs(site.area.y - first.y));
  }
  return least;
}

std::optional<Vector> Projection::pinned(Rect area) const {
  for (const Pin& pin : layout_.pins) {
    if (holds(area, pin.cell)) return Vector{pin.x, pin.y};
  }
  return std::nullopt;
}

Vector Projection::middle(Point point) const {
  if (const auto& inside = interiors_[point]) {
    return {inside->x + (inside->width - 1) / 2.0, inside->y + (inside->height - 1) / 2.0};
  }
  const Cell cell = layout_.sites[point].area.centre();
  return {1.0 * cell.x, 1.0 * cell.y};
}

Vector Projection::centre(Point point) const {
  const Vector cells = middle(point);
  return pinned(layout_.sites[point].area).value_or(Vector{cells.x, cells.y * cell_height_});
}

Vector Projection::size(Point point) const {
  if (is_triangle(layout_.sites[point].shape)) return {2.0 * pitch().x, pitch().y * cell_height_};
  const auto& inside = interiors_[point];
  return inside ? Vector{inside->width + 1.0, (inside->height + 1) * cell_height_} : Vector{};
}

Point Projection::nearest_point(Cell cell) const {
  return std::ranges::min(points_, {}, [&](Point point) {
    const Vector cells = middle(point);
    const Vector frame = interiors_[point] ? size(point) * 0.5 : Vector{};
    return std::hypot(std::max(std::abs(cell.x - cells.x) - frame.x, 0.0),
                      std::max(std::abs(cell.y - cells.y) * cell_height_ - frame.y, 0.0));
  });
}

Vector Projection::place(Cell cell) const {
  if (const auto pin = pinned({cell.x, cell.y})) return *pin;
  const Point point = nearest_point(cell);
  const Vector cells = middle(point);
  // An even width has no middle cell, so what is half a cell off was meant to be centred.
  const double across = std::abs(cell.x - cells.x) < 1 ? 0 : cell.x - cells.x;
  return centre(point) + Vector{across, (cell.y - cells.y) * cell_height_};
}

bool Projection::is_frame(const Stroke& stroke) const {
  const auto inside = inside_of(stroke);
  return inside && std::ranges::any_of(interiors_, [&](const auto& interior) {
           return interior && interior->x == inside->x && interior->y == inside->y;
         });
}

bool Projection::beside_waiting_place(Cell cell) const {
  return std::ranges::any_of(layout_.sites, [&](const Site& site) {
    return is_waiting_place(site) && site.area.y == cell.y;
  });
}

}  // namespace jeux::ui::print

#include "src/ui/render/block_board.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "src/ui/render/block_emblems.hpp"
#include "src/ui/render/grid_scales.hpp"
#include "src/ui/render/half_blocks.hpp"
#include "src/ui/render/picture_parts.hpp"
#include "src/ui/render/terminal_colours.hpp"

namespace jeux::ui::render {
namespace {

constexpr Cell block_pixels{1, 2};
/// Pixels to the unit. With fewer, an emblem is a smudge, and a simpler one takes its place.
constexpr double least_scale_for_detail = 18;

/// The middles of squares with a gap round each, from the middle of a pit outwards.
std::vector<Vec> seed_places(Vec pit, int side) {
  const Vec radii = pit * 0.5 - Vec{1, 1} * (0.5 + side / 2.0);
  const int reach = static_cast<int>(std::max(radii.x, radii.y)) / (side + 1);
  std::vector<Vec> places;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Vec place{x * (side + 1.0), y * (side + 1.0)};
      if (Vec{place.x / radii.x, place.y / radii.y}.length() <= 1) places.push_back(place);
    }
  }
  std::ranges::stable_sort(places, {}, &Vec::length);
  return places;
}

/// As large as lets them all be seen, with their number beneath.
void set_seeds(HalfBlocks& blocks, const Site& pit, const Piece& seeds, double scale,
               const Theme& theme) {
  int side = std::max(static_cast<int>(scale / 3), 1);
  while (side > 1 && std::ssize(seed_places(pit.size * scale, side)) < seeds.count) --side;
  std::vector<Vec> places = seed_places(pit.size * scale, side);
  places.resize(std::min<std::size_t>(places.size(), seeds.count));
  const Rgba colour = theme.livery(seeds.colour).body;
  for (const Vec place : places) {
    const Cell corner =
        whole_pixel(blocks.pixel_of(pit.at) + place - Vec{1, 1} * ((side - 1) / 2.0));
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const bool rounded_off = side > 2 && x % (side - 1) == 0 && y % (side - 1) == 0;
        blocks.set({corner.x + x, corner.y + y}, colour.faded(rounded_off ? 0.45 : 1));
      }
    }
  }
  blocks.paint(
      {Label{pit.at + Vec{0, pit.size.y / 2 - 0.5 / scale}, std::to_string(seeds.count), 1, true},
       Layer::Emblem, rgb(0xffffff)});
}

/// A chevron, pixel by pixel, in the nearest of eight directions.
void set_arrowhead(HalfBlocks& blocks, Vec tip, Vec ahead, Rgba colour) {
  const double turn = std::round(4 * std::atan2(ahead.x, -ahead.y) / std::numbers::pi) / 8;
  for (const double side : {-0.375, 0.375}) {
    const Vec unit = polar(1, turn + side);
    for (int back = 0; back < 3; ++back) {
      const Vec arm = Vec{std::round(unit.x), std::round(unit.y)} * back;
      blocks.set(whole_pixel(blocks.pixel_of(tip) + arm), colour);
    }
  }
}

/// What would be a smudge at so few pixels is left out, or made simpler.
void paint_coarsely(HalfBlocks& blocks, Shape shape, double scale) {
  if (shape.layer == Layer::Emblem) return;
  if (auto* disc = std::get_if<Ellipse>(&shape.outline)) {
    const double radius = disc->radii.y;
    if (shape.layer == Layer::Ground) shape.fill = darker(shape.fill, 0.15);
    // A small ring is its shade alone, and a point must stand out from the lines that meet there.
    if (shape.layer < Layer::Piece && radius * scale < 4.5) shape.stroke = {};
    if (shape.layer != Layer::Piece && radius > 0.09 && radius < 0.2)
      *disc = circle(disc->centre, radius + (shape.layer == Layer::Mark ? 0.4 : 0.7) / scale);
  }
  if (const auto* path = std::get_if<Path>(&shape.outline);
      path != nullptr && path->points.size() == 3) {
    const Vec ahead = path->points[1] - between(path->points[0], path->points[2]);
    if (!path->closed && ahead.length() > 0.01 && ahead.length() < 0.4)
      return set_arrowhead(blocks, path->points[1], ahead, shape.stroke);
    // Tiled triangles are told apart by their shade alone.
    if (path->closed && shape.layer == Layer::Line) return;
    if (shape.stroke.alpha == 0) shape.fill = darker(shape.fill, 0.15);
  }
  blocks.paint(shape);
}

void set_cursor(HalfBlocks& blocks, Box box, Rgba colour) {
  const Rect edge =
      Rect::between(whole_pixel(blocks.pixel_of(box.low)), whole_pixel(blocks.pixel_of(box.high)));
  const int arm = std::clamp((std::min(edge.width, edge.height) + 1) / 3, 2, 4);
  for (int step = 0; step < arm; ++step) {
    for (const auto& [x, inwards_x] : {std::pair(edge.x, step), std::pair(edge.last().x, -step)}) {
      for (const auto& [y, inwards_y] :
           {std::pair(edge.y, step), std::pair(edge.last().y, -step)}) {
        blocks.set({x + inwards_x, y}, colour);
        blocks.set({x, y + inwards_y}, colour);
      }
    }
  }
}

}  // namespace

Projection block_projection(const BoardPlan& plan, Cell room) {
  const Box frame = plan.bounds().grown(0.15);
  // Less a pixel, for the move below.
  double scale = std::min((room.x - 1) / frame.size().x, (2 * room.y - 1) / frame.size().y);
  scale = std::clamp(scale, 1.0, 24.0);
  const Site& site = plan.sites[plan.sites.size() / 2];
  const double pitch = site.form == Form::Pit ? 0 : pitch_of(plan, &Vec::x).value_or(0);
  // On a fine grid, that would cost too much of the room.
  if (pitch * scale >= (site.form == Form::Dot ? 5 : 3)) scale = std::floor(pitch * scale) / pitch;
  Projection projection = Projection::of(frame.grown(0.5 / scale), block_pixels, scale);
  // A line runs through the middles of pixels.
  const Vec ruled =
      ((site.form == Form::Dot || site.form == Form::Ring ? site.at : site.box().low) -
       projection.view.low) *
      scale;
  const Vec move =
      (ruled - Vec{std::floor(ruled.x) + 0.5, std::floor(ruled.y) + 0.5}) * (1 / scale);
  projection.view = {projection.view.low + move, projection.view.high + move};
  return projection;
}

Canvas draw_in_blocks(const BoardPlan& plan, std::span<const SeatInfo> seats, const Scene& scene,
                      const Marks& marks, const Projection& projection, const Style& style) {
  Subject subject{plan, seats, scheme_in_cells(style, plan.look)};
  subject.scheme.flat = true;
  const Scheme& scheme = subject.scheme;
  HalfBlocks blocks(projection.size, projection.view, scheme.surface.ground,
                    style.colours >= ColourDepth::Indexed);
  Scene unsown = scene;
  for (std::size_t point = 0; point < plan.sites.size(); ++point) {
    if (plan.sites[point].form == Form::Pit) unsown.points[point].clear();
  }
  for (const Drawing& drawing : {draw_backdrop(subject), draw_play(subject, unsown, marks)}) {
    for (const Shape& shape : drawing.shapes) {
      if (shape.layer == Layer::Texture) continue;
      if (projection.scale < least_scale_for_detail) {
        paint_coarsely(blocks, shape, projection.scale);
      } else {
        blocks.paint(shape);
      }
    }
  }
  for (std::size_t point = 0; point < plan.sites.size(); ++point) {
    const std::vector<Piece>& pile = scene.points[point];
    if (pile.empty()) continue;
    if (plan.sites[point].form == Form::Pit) {
      set_seeds(blocks, plan.sites[point], pile.front(), projection.scale, scheme);
    } else if (projection.scale < least_scale_for_detail) {
      set_emblem(blocks, plan.sites[point], pile, projection.scale, scheme);
    }
  }
  if (marks.cursor != no_point)
    set_cursor(blocks, cursor_box(plan.sites[marks.cursor]), scheme.marks.cursor);
  return blocks.canvas();
}

Box cursor_box(const Site& site) {
  return is_triangle(site.form) ? Box::around(site.at, {1, 1}) : site.box();
}

}  // namespace jeux::ui::render

#include "src/ui/render/half_blocks.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/wrapping.hpp"
#include "src/ui/render/terminal_colours.hpp"

namespace jeux::ui::render {
namespace {

/// Lest two places that should be alike fall on either side of a pixel's edge.
constexpr double nudge = 1e-4;

Vec middle_of_pixel(Vec place) {
  return {std::floor(place.x + nudge) + 0.5, std::floor(place.y + nudge) + 0.5};
}

/// The pixels that a box touches, within a picture of some size.
Rect pixels_under(Box box, Cell size) {
  const auto within = [](double at, int limit) {
    return static_cast<int>(std::clamp(std::floor(at), 0.0, limit - 1.0));
  };
  return Rect::between({within(box.low.x, size.x), within(box.low.y, size.y)},
                       {within(box.high.x, size.x), within(box.high.y, size.y)});
}

/// Where a level line enters and leaves a polygon, from the left.
std::vector<double> crossings_at(const std::vector<Vec>& polygon, double y) {
  std::vector<double> crossings;
  Vec from = polygon.back();
  for (const Vec to : polygon) {
    if ((from.y <= y) != (to.y <= y))
      crossings.push_back(between(from, to, (y - from.y) / (to.y - from.y)).x);
    from = to;
  }
  std::ranges::sort(crossings);
  return crossings;
}

}  // namespace

double distance_to_segment(Vec place, Vec from, Vec to) {
  const Vec run = to - from;
  const Vec offset = place - from;
  const double squared = run.x * run.x + run.y * run.y;
  const double share = squared == 0 ? 0 : (offset.x * run.x + offset.y * run.y) / squared;
  return (offset - run * std::clamp(share, 0.0, 1.0)).length();
}

Cell whole_pixel(Vec place) {
  return {static_cast<int>(std::floor(place.x + nudge)),
          static_cast<int>(std::floor(place.y + nudge))};
}

HalfBlocks::HalfBlocks(Cell cells, Box view, Rgba background, bool smooth)
    : size_{cells.x, 2 * cells.y},
      origin_(view.low),
      scale_(cells.x / view.size().x),
      smooth_(smooth),
      pixels_(static_cast<std::size_t>(size_.x) * size_.y, background),
      letters_(cells) {}

Vec HalfBlocks::pixel_of(Vec place) const {
  return (place - origin_) * scale_;
}

Vec HalfBlocks::centre_of_disc(Vec place) const {
  const Vec exact = pixel_of(place);
  return {std::round(2 * exact.x) / 2, std::round(2 * exact.y) / 2};
}

void HalfBlocks::paint(const Shape& shape) {
  if (const auto* ellipse = std::get_if<Ellipse>(&shape.outline)) paint_ellipse(*ellipse, shape);
  if (const auto* path = std::get_if<Path>(&shape.outline)) paint_path(*path, shape);
  if (const auto* label = std::get_if<Label>(&shape.outline)) write(*label, shape.fill);
}

void HalfBlocks::set(Cell pixel, Rgba colour) {
  if (Rect{0, 0, size_.x, size_.y}.meets({pixel.x, pixel.y})) blend(pixel, colour, 1);
}

Canvas HalfBlocks::canvas() const {
  Canvas canvas = letters_;
  for (int y = 0; y < canvas.size().y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      const Rgba upper = pixels_[2 * y * size_.x + x];
      const Rgba lower = pixels_[(2 * y + 1) * size_.x + x];
      Glyph glyph = canvas.at({x, y});
      if (glyph.character != U' ') {
        glyph.back = contrast(glyph.fore, upper) >= contrast(glyph.fore, lower) ? upper : lower;
        glyph.fore = legible(glyph.fore, glyph.back);
      } else if (upper == lower) {
        glyph = {.back = lower};
      } else {
        // Many fonts leave a gap above the upper half, but a character cannot be transparent.
        glyph = lower.alpha == 0 ? Glyph{.character = U'▀', .fore = upper}
                                 : Glyph{.character = U'▄', .fore = lower, .back = upper};
      }
      glyph.ground = glyph.back.alpha == 0 ? Ground::Page : Ground::Board;
      canvas.put({x, y}, glyph);
    }
  }
  return canvas;
}

void HalfBlocks::blend(Cell pixel, Rgba colour, double coverage) {
  Rgba& under = at(pixel);
  const bool sharp = !smooth_ || under.alpha == 0;
  // A few steps keep edges crisp, and make for fewer colours to send.
  coverage =
      sharp ? std::floor(coverage + 0.5) : std::clamp(std::round(4 * coverage - 0.5), 0.0, 3.0) / 3;
  const double share = coverage * colour.alpha / 255;
  if (share <= 0) return;
  colour.alpha = 255;
  under = under.alpha == 0 ? colour : mixed(under, colour, share);
  if (share > 0.9) letters_.put({pixel.x, pixel.y / 2}, {});
}

/// A line cannot be thinner than a pixel, so it is paler.
Rgba HalfBlocks::thinned(Rgba colour, double width) const {
  return smooth_ ? colour.faded(std::min(0.4 + 0.7 * width, 1.0)) : colour;
}

void HalfBlocks::fill(const std::vector<Vec>& polygon, Rgba colour) {
  Box box{polygon.front(), polygon.front()};
  for (const Vec corner : polygon) box = box.joined({corner, corner});
  const Rect area = pixels_under(box, size_);
  constexpr int samples = 4;
  for (int y = area.y; y < area.y + area.height; ++y) {
    std::vector<double> coverage(area.width);
    for (int sample = 0; sample < samples; ++sample) {
      const std::vector<double> ends = crossings_at(polygon, y + (sample + 0.5) / samples);
      for (std::size_t index = 1; index < ends.size(); index += 2) {
        for (int x = area.x; x < area.x + area.width; ++x) {
          const double inside = std::min(ends[index], x + 1.0) - std::max(ends[index - 1], x + 0.0);
          coverage[x - area.x] += std::max(inside, 0.0) / samples;
        }
      }
    }
    for (int x = 0; x < area.width; ++x) blend({area.x + x, y}, colour, coverage[x]);
  }
}

void HalfBlocks::stroke(const std::vector<Vec>& line, double width, Rgba colour) {
  // Each pixel once, however many segments touch it.
  std::map<int, double> coverage;
  const double reach = width / 2 + 0.5;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const Vec from = line[index - 1];
    const Vec to = line[index];
    const Rect area = pixels_under(Box{from, from}.joined({to, to}).grown(reach), size_);
    for (int y = area.y; y < area.y + area.height; ++y) {
      for (int x = area.x; x < area.x + area.width; ++x) {
        const double share = reach - distance_to_segment({x + 0.5, y + 0.5}, from, to);
        if (share > 0)
          coverage[y * size_.x + x] = std::max(coverage[y * size_.x + x], std::min(share, 1.0));
      }
    }
  }
  for (const auto& [index, share] : coverage)
    blend({index % size_.x, index / size_.x}, colour, share);
}

void HalfBlocks::paint_ellipse(const Ellipse& ellipse, const Shape& shape) {
  const Vec radii{std::max(ellipse.radii.x * scale_, 0.5), std::max(ellipse.radii.y * scale_, 0.5)};
  const Vec centre =
      radii.y < 1.5 ? middle_of_pixel(pixel_of(ellipse.centre)) : centre_of_disc(ellipse.centre);
  const double width = shape.stroke.alpha == 0 ? 0 : shape.width * scale_;
  // A hairline round a piece would only muddy its edge.
  const bool outlined = width > 0 && (shape.layer != Layer::Piece || width > 0.8);
  const double reach = std::max(width, 1.0) / 2 + 0.5;
  const Rect area = pixels_under(Box::around(centre, radii * 2).grown(reach), size_);
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) {
      const Vec offset = Vec{x + 0.5, y + 0.5} - centre;
      const double outside =
          (Vec{offset.x / radii.x, offset.y / radii.y}.length() - 1) * std::min(radii.x, radii.y);
      blend({x, y}, shape.fill, std::clamp(0.5 - outside, 0.0, 1.0));
      if (outlined)
        blend({x, y}, thinned(shape.stroke, width),
              std::clamp(reach - std::abs(outside), 0.0, 1.0));
    }
  }
}

void HalfBlocks::paint_path(const Path& path, const Shape& shape) {
  if (path.points.empty()) return;
  std::vector<Vec> points;
  points.reserve(path.points.size() + 1);
  for (const Vec point : path.points) points.push_back(pixel_of(point));
  if (shape.fill.alpha != 0) fill(points, shape.fill);
  if (shape.stroke.alpha == 0 || shape.width <= 0) return;
  // The many points of a curve are left where they are.
  if (points.size() <= 8) std::ranges::transform(points, points.begin(), middle_of_pixel);
  if (path.closed) points.push_back(points.front());
  const double width = shape.width * scale_;
  stroke(points, width < 2.5 ? 1 : width, thinned(shape.stroke, width));
}

void HalfBlocks::write(const Label& label, Rgba colour) {
  const Vec place = pixel_of(label.at);
  const double lead = width_of(label.text) * static_cast<int>(label.anchor) / 2.0;
  const Cell last{size_.x - width_of(label.text), size_.y / 2 - 1};
  Cell cell{
      std::max(std::min(static_cast<int>(std::floor(place.x - lead + 0.5 + nudge)), last.x), 0),
      std::clamp(static_cast<int>(std::floor(place.y / 2 + nudge)), 0, last.y)};
  colour.alpha = 255;
  for (std::string_view text = label.text; !text.empty(); ++cell.x)
    letters_.put(
        cell, {next_character(text), label.bold ? Ink::Strong : Ink::Text, Ground::Board, colour});
}

}  // namespace jeux::ui::render

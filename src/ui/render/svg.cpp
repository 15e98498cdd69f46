#include "src/ui/render/svg.hpp"

#include <fmt/format.h>

#include <array>

namespace jeux::ui::render {
namespace {

std::string xml_escaped(std::string_view words) {
  std::string text;
  for (const char character : words) {
    switch (character) {
      case '&': text += "&amp;"; break;
      case '<': text += "&lt;"; break;
      case '>': text += "&gt;"; break;
      default: text += character;
    }
  }
  return text;
}

/// SVG 1.1 has no colour with an alpha, so that is a second attribute.
std::string svg_colour(std::string_view name, std::string_view opacity, Rgba colour) {
  std::string text =
      fmt::format(R"( {}="#{:02x}{:02x}{:02x}")", name, colour.red, colour.green, colour.blue);
  if (colour.alpha < 255) text += fmt::format(R"( {}="{:.2f}")", opacity, colour.alpha / 255.0);
  return text;
}

std::string svg_gradient(const Shape& shape, std::size_t id) {
  return fmt::format(R"(<radialGradient id="g{}" gradientUnits="userSpaceOnUse" cx="{:.2f}" )"
                     R"(cy="{:.2f}" r="{:.2f}"><stop offset="0"{}/><stop offset="1"{}/>)"
                     "</radialGradient>\n",
                     id, shape.glow->centre.x, shape.glow->centre.y, shape.glow->radius,
                     svg_colour("stop-color", "stop-opacity", shape.glow->colour),
                     svg_colour("stop-color", "stop-opacity", shape.fill));
}

std::string svg_paint(const Shape& shape, std::size_t id) {
  std::string text = R"( fill="none")";
  if (shape.glow) {
    text = fmt::format(R"svg( fill="url(#g{})")svg", id);
  } else if (shape.fill.alpha > 0) {
    text = svg_colour("fill", "fill-opacity", shape.fill);
  }
  if (shape.stroke.alpha == 0) return text;
  return text + svg_colour("stroke", "stroke-opacity", shape.stroke) +
         fmt::format(R"( stroke-width="{:.2f}")", shape.width);
}

std::string svg_element(const Ellipse& ellipse, const std::string& paint) {
  return fmt::format(R"(<ellipse cx="{:.2f}" cy="{:.2f}" rx="{:.2f}" ry="{:.2f}"{}/>)",
                     ellipse.centre.x, ellipse.centre.y, ellipse.radii.x, ellipse.radii.y, paint);
}

std::string svg_element(const Path& path, const std::string& paint) {
  std::string points;
  for (const Vec point : path.points) {
    points += fmt::format("{}{:.2f},{:.2f}", points.empty() ? "" : " ", point.x, point.y);
  }
  return fmt::format(R"(<{} points="{}"{}/>)", path.closed ? "polygon" : "polyline", points, paint);
}

std::string svg_element(const Label& label, const std::string& paint) {
  constexpr std::array anchors{"start", "middle", "end"};
  return fmt::format(
      R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}" text-anchor="{}"{}{}>{}</text>)",
      label.at.x, label.baseline(), label.size, anchors[static_cast<std::size_t>(label.anchor)],
      label.bold ? R"( font-weight="bold")" : "", paint, xml_escaped(label.text));
}

}  // namespace

std::string to_svg(const Drawing& drawing, std::string_view title) {
  const auto [low, high] = drawing.frame;
  std::string text = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{2:g}mm" height="{3:g}mm" viewBox="{0:g} {1:g} {2:g} {3:g}"
 font-family="Helvetica, Arial, 'Liberation Sans', sans-serif"
 stroke-linejoin="round" stroke-linecap="round">
<title>{4}</title>
)",
                                 low.x, low.y, high.x - low.x, high.y - low.y, xml_escaped(title));
  for (std::size_t id = 0; id < drawing.shapes.size(); ++id) {
    const Shape& shape = drawing.shapes[id];
    if (shape.glow) text += svg_gradient(shape, id);
    text += std::visit([&](const auto& form) { return svg_element(form, svg_paint(shape, id)); },
                       shape.outline);
    text += '\n';
  }
  return text + "</svg>\n";
}

}  // namespace jeux::ui::render

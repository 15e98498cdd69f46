#include "src/ui/print/svg.hpp"

#include <fmt/core.h>

#include <array>

namespace jeux::ui::print {
namespace {

const char* colour_of(Tone tone) {
  constexpr std::array colours{"none", "#fff", "#ddd", "#777", "#000"};
  return colours[static_cast<std::size_t>(tone)];
}

std::string attributes(Pen pen) {
  std::string text = fmt::format(R"(fill="{}")", colour_of(pen.fill));
  if (pen.line != Tone::None) {
    text += fmt::format(R"( stroke="{}" stroke-width="{:.2f}")", colour_of(pen.line), pen.width);
  }
  if (pen.dashed) text += fmt::format(R"( stroke-dasharray="{:.2f}")", 3 * pen.width);
  return text;
}

std::string listed(const std::vector<Vector>& path) {
  std::string text;
  for (const Vector corner : path) {
    text += fmt::format("{}{:.2f},{:.2f}", text.empty() ? "" : " ", corner.x, corner.y);
  }
  return text;
}

std::string escaped(std::string_view words) {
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

}  // namespace

void Svg::circle(Vector centre, double radius, Pen pen) {
  elements_ += fmt::format("<circle cx=\"{:.2f}\" cy=\"{:.2f}\" r=\"{:.2f}\" {}/>\n", centre.x,
                           centre.y, radius, attributes(pen));
}

void Svg::box(Vector centre, Vector size, Pen pen, double corner_radius) {
  const Vector corner = centre - size * 0.5;
  elements_ += fmt::format(
      "<rect x=\"{:.2f}\" y=\"{:.2f}\" width=\"{:.2f}\" height=\"{:.2f}\" rx=\"{:.2f}\" {}/>\n",
      corner.x, corner.y, size.x, size.y, corner_radius, attributes(pen));
}

void Svg::polyline(const std::vector<Vector>& path, Pen pen) {
  elements_ += fmt::format("<polyline points=\"{}\" {}/>\n", listed(path), attributes(pen));
}

void Svg::polygon(const std::vector<Vector>& corners, Pen pen) {
  elements_ += fmt::format("<polygon points=\"{}\" {}/>\n", listed(corners), attributes(pen));
}

void Svg::arc(Vector from, Vector to, double radius, bool clockwise, Pen pen) {
  elements_ += fmt::format("<path d=\"M{0} A{1:.2f},{1:.2f} 0 1 {2:d} {3}\" {4}/>\n",
                           listed({from}), radius, clockwise, listed({to}), attributes(pen));
}

void Svg::text(Vector start, std::string_view words, Font font) {
  write(start, words, font, "start");
}

void Svg::centred_text(Vector centre, std::string_view words, Font font) {
  // Half the height of a capital. Not every renderer knows `dominant-baseline`.
  write(centre + Vector{0, 0.36 * font.size}, words, font, "middle");
}

void Svg::write(Vector anchor, std::string_view words, Font font, std::string_view alignment) {
  elements_ += fmt::format(
      "<text x=\"{:.2f}\" y=\"{:.2f}\" font-size=\"{:.2f}\" fill=\"{}\" "
      "text-anchor=\"{}\"{}>{}</text>\n",
      anchor.x, anchor.y, font.size, colour_of(font.tone), alignment,
      font.bold ? R"( font-weight="bold")" : "", escaped(words));
}

void Svg::add(const Svg& part, Vector origin, double scale) {
  elements_ += fmt::format("<g transform=\"translate({}) scale({:.4f})\">\n{}</g>\n",
                           listed({origin}), scale, part.elements_);
}

void Svg::add_cropped(const Svg& part, Vector corner, Vector size) {
  elements_ += "<clipPath id=\"crop\">\n";
  box(corner + size * 0.5, size, {});
  elements_ += fmt::format("</clipPath>\n<g clip-path=\"url(#crop)\">\n{}</g>\n", part.elements_);
}

std::string Svg::document(Vector size, std::string_view title) const {
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0}mm" height="{1}mm" viewBox="0 0 {0} {1}"
 font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" stroke-linejoin="round">
<title>{2}</title>
<rect width="{0}" height="{1}" fill="#fff"/>
{3}</svg>
)",
                     size.x, size.y, escaped(title), elements_);
}

}  // namespace jeux::ui::print

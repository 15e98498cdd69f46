#pragma once

// A vector drawing: a plain list of shapes, painted in order. It needs no library.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/board/vec.hpp"
#include "src/ui/render/theme.hpp"

namespace jeux::ui::render {

struct Ellipse {
  Vec centre;
  Vec radii;
  friend bool operator==(const Ellipse&, const Ellipse&) = default;
};

/// Curves come as short segments. Joins and ends are round.
struct Path {
  std::vector<Vec> points;
  bool closed = false;
  friend bool operator==(const Path&, const Path&) = default;
};

/// One line of text, in the shape's fill. `at` is halfway up its capitals.
struct Label {
  enum class Anchor : std::uint8_t { Start, Middle, End };
  Vec at;
  std::string text;
  /// Of the font.
  double size = 0.3;
  bool bold = false;
  Anchor anchor = Anchor::Middle;

  friend bool operator==(const Label&, const Label&) = default;
  double baseline() const { return at.y + 0.36 * size; }
};

/// Shades a fill: `colour` at the centre, and the plain fill from the radius outwards.
struct Glow {
  Vec centre;
  double radius = 1;
  Rgba colour;
  friend bool operator==(const Glow&, const Glow&) = default;
};

/// What a shape is for, so that a coarse renderer may leave some out or draw them its own way.
enum class Layer : std::uint8_t { Ground, Texture, Line, Ornament, Shadow, Piece, Emblem, Mark };

using Outline = std::variant<Ellipse, Path, Label>;

struct Shape {
  Outline outline;
  Layer layer = Layer::Ground;
  Rgba fill = {};
  Rgba stroke = {};
  double width = 0;
  std::optional<Glow> glow = {};

  friend bool operator==(const Shape&, const Shape&) = default;
  /// Holds all that it paints.
  Box bounds() const;
};

struct Drawing {
  Box frame;
  std::vector<Shape> shapes = {};

  Shape& fill(Layer layer, Outline outline, Rgba colour);
  Shape& stroke(Layer layer, Outline outline, Rgba colour, double width);
  /// Adds another drawing, scaled about its origin and then moved.
  void place(const Drawing& other, Vec offset, double scale = 1);
};

inline Ellipse circle(Vec centre, double radius) {
  return {centre, {radius, radius}};
}
Path rounded(Box box, double radius = 0);
/// With a tip at the top, and notches at a share of the radius.
Path star(Vec centre, double radius, int tips = 5, double notch = 0.42);
/// An open arrowhead about a place.
Path chevron(Vec at, Vec direction, double size);

/// Where two drawings of one frame differ: only these boxes need painting again.
std::vector<Box> differences(const Drawing& before, const Drawing& after);

}  // namespace jeux::ui::render

// The emblems of pieces, on a disc of a radius of 1.

#include <ranges>

#include "src/ui/render/picture_parts.hpp"

namespace jeux::ui::render {
namespace {

/// Draws the right half of a figure, and its mirror image.
class Engraver {
 public:
  Engraver(Drawing& drawing, const Livery& livery)
      : ink(livery.emblem), body(livery.body), drawing_(&drawing) {}

  /// One shape, from the half of its outline that runs from top to bottom.
  void whole(std::vector<Vec> half, Rgba colour) {
    const std::vector<Vec> left = mirrored(half);
    half.insert(half.end(), left.rbegin(), left.rend());
    drawing_->stroke(Layer::Emblem, Path{half, true}, colour, 0.05).fill = colour;
  }
  void patches(const std::vector<Vec>& right, Rgba colour) {
    for (const auto& side : {right, mirrored(right)}) {
      drawing_->fill(Layer::Emblem, Path{side, true}, colour);
    }
  }
  void lines(const std::vector<Vec>& right, Rgba colour, double width) {
    for (const auto& side : {right, mirrored(right)}) {
      drawing_->stroke(Layer::Emblem, Path{side}, colour, width);
    }
  }
  void dots(Vec right, double radius, Rgba colour) {
    drawing_->fill(Layer::Emblem, circle(right, radius), colour);
    if (right.x != 0) drawing_->fill(Layer::Emblem, circle({-right.x, right.y}, radius), colour);
  }

  Rgba ink;
  Rgba body;

 private:
  static std::vector<Vec> mirrored(std::vector<Vec> points) {
    for (Vec& point : points) point.x = -point.x;
    return points;
  }

  Drawing* drawing_;
};

void engrave_crown(Engraver& pen) {
  pen.whole({{0, -0.5}, {0.24, -0.02}, {0.54, -0.32}, {0.42, 0.26}}, pen.ink);
  pen.whole({{0.42, 0.4}, {0.42, 0.48}}, pen.ink);
  pen.dots({0, -0.54}, 0.1, pen.ink);
  pen.dots({0.55, -0.36}, 0.09, pen.ink);
}

void engrave_tiger(Engraver& pen) {
  pen.dots({0.45, -0.47}, 0.2, pen.ink);
  pen.whole({{0, -0.58}, {0.32, -0.52}, {0.56, -0.28}, {0.7, 0.12}, {0.54, 0.42}, {0.22, 0.66}},
            pen.ink);
  pen.dots({0.47, -0.5}, 0.08, pen.body);
  pen.whole({{0.03, -0.56}, {0, -0.2}}, pen.body);
  pen.lines({{0, -0.44}, {0.2, -0.4}}, pen.body, 0.07);
  pen.patches({{0.72, 0}, {0.38, 0.14}, {0.72, 0.16}}, pen.body);
  pen.patches({{0.66, 0.27}, {0.36, 0.3}, {0.58, 0.42}}, pen.body);
  pen.patches({{0.12, -0.02}, {0.2, -0.18}, {0.44, -0.22}, {0.34, -0.04}}, pen.body);
  pen.whole({{0.12, 0.2}, {0, 0.34}}, pen.body);
  pen.lines({{0, 0.34}, {0.03, 0.44}, {0.2, 0.48}}, pen.body, 0.06);
}

void engrave_goat(Engraver& pen) {
  pen.lines({{0.12, -0.26}, {0.18, -0.5}, {0.32, -0.63}, {0.48, -0.58}}, pen.ink, 0.12);
  pen.patches({{0.2, -0.26}, {0.48, -0.24}, {0.68, -0.06}, {0.42, -0.03}, {0.22, -0.1}}, pen.ink);
  pen.whole({{0.18, -0.3}, {0.27, -0.04}, {0.15, 0.4}, {0.07, 0.46}, {0, 0.72}}, pen.ink);
  pen.dots({0.13, -0.04}, 0.05, pen.body);
}

void engrave_hare(Engraver& pen) {
  pen.patches({{0.04, 0.05},
               {0.05, -0.4},
               {0.16, -0.68},
               {0.3, -0.76},
               {0.38, -0.56},
               {0.34, -0.26},
               {0.22, 0.05}},
              pen.ink);
  pen.whole({{0.16, -0.04}, {0.33, 0.14}, {0.37, 0.36}, {0.26, 0.56}, {0.08, 0.66}}, pen.ink);
  pen.dots({0.17, 0.24}, 0.06, pen.body);
  pen.whole({{0.04, 0.46}, {0, 0.51}}, pen.body);
}

void engrave_arrow(Engraver& pen) {
  pen.whole({{0, -0.52}, {0.2, -0.18}, {0.02, -0.22}, {0.02, 0.44}}, pen.ink);
  pen.lines({{0, 0.18}, {0.17, 0.34}}, pen.ink, 0.07);
  pen.lines({{0, 0.36}, {0.17, 0.52}}, pen.ink, 0.07);
}

}  // namespace

void paint_emblem(Drawing& drawing, const Piece& piece, const Livery& livery) {
  Engraver pen(drawing, livery);
  switch (piece.figure) {
    case Figure::King: engrave_crown(pen); return;
    case Figure::Tiger: engrave_tiger(pen); return;
    case Figure::Goat: engrave_goat(pen); return;
    case Figure::Hare: engrave_hare(pen); return;
    case Figure::Hunter: engrave_arrow(pen); return;
    case Figure::General:
      drawing.stroke(Layer::Emblem, circle({}, 0.78), pen.ink, 0.08);
      [[fallthrough]];
    case Figure::Captain: drawing.fill(Layer::Emblem, star({}, 0.66), pen.ink); return;
    default: break;
  }
  // White and Black differ in lightness. The other sides need a shape, as their characters have.
  if (piece.colour == Colour::Red) pen.whole({{0, -0.42}, {0.38, 0.26}}, pen.ink);
  if (piece.colour == Colour::Blue) pen.whole({{0.28, -0.28}, {0.28, 0.28}}, pen.ink);
}

void paint_sign_of(Drawing& drawing, const Subject& subject, Seat owner, Vec at) {
  Drawing sign;
  paint_emblem(sign, {subject.colour_of(owner)}, {.emblem = subject.livery_of(owner).rim});
  drawing.place(sign, at, 0.3);
}

}  // namespace jeux::ui::render

#include <cmath>

#include "base/random.hpp"
#include "src/ui/render/picture_parts.hpp"

namespace jeux::ui::render {
namespace {

/// The texture of a material. It has a fixed seed, so a board is the same each time it is drawn.
class Grain {
 public:
  Grain(Drawing& drawing, Rgba ground)
      : drawing_(&drawing), area_(drawing.frame.grown(-0.14)), ground_(ground) {}

  /// Long lines that wander together, as in wood.
  void veins(double spacing, double strength) {
    const int steps = static_cast<int>(area_.size().x * 2.5);
    double y = area_.low.y + 0.12;
    while (y < area_.high.y - 0.12) {
      Path vein;
      for (int step = 0; step <= steps; ++step) {
        const double x = area_.low.x + area_.size().x * step / steps;
        vein.points.push_back(
            {x, y + 0.07 * std::sin(0.6 * x + 0.9 * y) + 0.03 * std::sin(1.7 * x - 2.3 * y)});
      }
      const Rgba colour = fleck(strength);
      drawing_->stroke(Layer::Texture, vein, colour, 0.015 + 0.06 * chance());
      y += spacing * (0.3 + chance());
    }
  }

  void speckles(int count, double radius, double strength) {
    for (int index = 0; index < count; ++index) {
      const Vec at{area_.low.x + area_.size().x * chance(),
                   area_.low.y + area_.size().y * chance()};
      const Rgba colour = fleck(strength);
      drawing_->fill(Layer::Texture, circle(at, radius * (0.5 + chance())), colour);
    }
  }

  void weave(double spacing, double strength) {
    const auto [low, high] = area_;
    for (int thread = 0; thread * spacing < area_.size().x; ++thread) {
      const double x = low.x + thread * spacing;
      drawing_->stroke(Layer::Texture, Path{{{x, low.y}, {x, high.y}}}, fleck(strength),
                       spacing / 3);
    }
    for (int thread = 0; thread * spacing < area_.size().y; ++thread) {
      const double y = low.y + thread * spacing;
      drawing_->stroke(Layer::Texture, Path{{{low.x, y}, {high.x, y}}}, fleck(strength),
                       spacing / 3);
    }
  }

  /// Short strokes that lie this way and that, as in a plaited mat.
  void plaits(double side, double strength) {
    for (int row = 0; (row + 1) * side < area_.size().y; ++row) {
      for (int column = 0; (column + 1) * side < area_.size().x; ++column) {
        const Vec at = area_.low + Vec{column + 0.5, row + 0.5} * side;
        const Vec half = ((row + column) % 2 == 0 ? Vec{0.2, 0} : Vec{0, 0.2}) * side;
        drawing_->stroke(Layer::Texture, Path{{at - half, at + half}}, fleck(strength), side / 2);
      }
    }
  }

 private:
  double chance() { return static_cast<double>(random_.below(1000)) / 1000; }
  Rgba fleck(double strength) {
    const Rgba colour = chance() < 0.65 ? darker(ground_, 0.6) : lighter(ground_, 0.6);
    return colour.faded(strength * (0.4 + chance()));
  }

  Drawing* drawing_;
  Box area_;
  Rgba ground_;
  Random random_{7};
};

void paint_grain(Drawing& drawing, Look::Material material, Rgba ground) {
  Grain grain(drawing, ground);
  switch (material) {
    case Look::Wood: return is_dark(ground) ? grain.veins(0.14, 0.15) : grain.veins(0.2, 0.09);
    case Look::Baize: return grain.speckles(300, 0.02, 0.12);
    case Look::Sand: return grain.speckles(500, 0.018, 0.3);
    case Look::Cloth: return grain.weave(0.13, 0.07);
    case Look::Straw: return grain.plaits(0.4, 0.07);
    case Look::Stone: return grain.veins(0.7, 0.08);
    case Look::Clay: return grain.speckles(220, 0.035, 0.13);
    case Look::Paper: return grain.speckles(160, 0.014, 0.2);
    case Look::Leather: return grain.speckles(260, 0.06, 0.05);
    case Look::Metal: return grain.speckles(200, 0.09, 0.05);
  }
}

/// One repeat of a border's pattern, between two places on its middle line.
void paint_motif(Drawing& drawing, Look::Border border, Vec from, Vec to, Rgba colour) {
  const Vec middle = between(from, to);
  const Vec inwards = (to - from).unit().across() * 0.05;
  const std::vector<Vec> peak{from - inwards, middle + inwards, to - inwards};
  if (border == Look::Stitches)
    drawing.stroke(Layer::Texture, Path{{between(from, middle), between(middle, to)}}, colour,
                   0.03);
  if (border == Look::Zigzag) drawing.stroke(Layer::Texture, Path{peak}, colour, 0.025);
  if (border == Look::Beads) drawing.fill(Layer::Texture, circle(middle, 0.04), colour);
  if (border == Look::Teeth) drawing.fill(Layer::Texture, Path{peak, true}, colour);
}

void paint_border(Drawing& drawing, Look::Border border, Rgba colour) {
  const Box edge = drawing.frame.grown(-0.14);
  if (border == Look::Fillet) drawing.stroke(Layer::Texture, rounded(edge, 0.08), colour, 0.03);
  const std::vector<Vec> corners = rounded(edge).points;
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const Vec from = corners[side];
    const Vec to = corners[(side + 1) % corners.size()];
    const double count = std::floor((to - from).length() / 0.26);
    for (int step = 0; step < count; ++step) {
      paint_motif(drawing, border, between(from, to, step / count),
                  between(from, to, (step + 1) / count), colour);
    }
  }
}

}  // namespace

void paint_ground(Drawing& drawing, Look look, const Scheme& scheme) {
  const Surface& surface = scheme.surface;
  drawing.fill(Layer::Ground, rounded(drawing.frame, 0.2), surface.ground);
  if (scheme.flat) return;
  paint_grain(drawing, look.material, surface.ground);
  paint_border(drawing, look.border, surface.accent.faded(0.65));
  drawing.stroke(Layer::Texture, rounded(drawing.frame.grown(-0.03), 0.17),
                 darker(surface.ground, 0.4), 0.06);
}

}  // namespace jeux::ui::render

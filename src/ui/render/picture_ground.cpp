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

  /// A hem of stitches.
  void stitches(Rgba colour) {
    const Path hem = rounded(area_.grown(0.02));
    for (std::size_t side = 0; side < 4; ++side) {
      const Vec from = hem.points[side];
      const Vec to = hem.points[(side + 1) % 4];
      const int count = static_cast<int>((to - from).length() / 0.28);
      for (int stitch = 0; stitch < count; ++stitch) {
        const Path thread{{between(from, to, (stitch + 0.25) / count),
                           between(from, to, (stitch + 0.75) / count)}};
        drawing_->stroke(Layer::Texture, thread, colour, 0.03);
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

}  // namespace

void paint_ground(Drawing& drawing, Look look, const Theme& theme) {
  const Surface& surface = theme.surface(look);
  drawing.fill(Layer::Ground, rounded(drawing.frame, 0.2), surface.ground);
  if (theme.flat) return;
  Grain grain(drawing, surface.ground);
  switch (look) {
    case Look::Maple: grain.veins(0.2, 0.09); break;
    case Look::Walnut: grain.veins(0.14, 0.15); break;
    case Look::Baize: grain.speckles(300, 0.02, 0.12); break;
    case Look::Sand: grain.speckles(500, 0.018, 0.3); break;
    case Look::Cloth:
      grain.weave(0.13, 0.07);
      grain.stitches(surface.line.faded(0.7));
      break;
    case Look::Slate: grain.veins(0.7, 0.08); break;
    case Look::Clay: grain.speckles(220, 0.035, 0.13); break;
    case Look::Paper: grain.speckles(160, 0.014, 0.2); break;
    case Look::Leather:
      grain.speckles(260, 0.06, 0.05);
      grain.stitches(lighter(surface.ground, 0.6));
      break;
  }
  drawing.stroke(Layer::Texture, rounded(drawing.frame.grown(-0.03), 0.17),
                 darker(surface.ground, 0.4), 0.06);
}

}  // namespace jeux::ui::render

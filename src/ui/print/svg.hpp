#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "src/ui/print/vector.hpp"

namespace jeux::ui::print {

/// Pages use these alone, so that they lose nothing in a printer without colour.
enum class Tone : std::uint8_t { None, White, Pale, Grey, Black };

struct Pen {
  Tone fill = Tone::None;
  Tone line = Tone::None;
  double width = 0;
  bool dashed = false;
};

struct Font {
  double size = 0;
  Tone tone = Tone::Black;
  bool bold = false;
};

/// SVG elements, each over those that came before.
class Svg {
 public:
  void circle(Vector centre, double radius, Pen pen);
  void box(Vector centre, Vector size, Pen pen, double corner_radius = 0);
  void polyline(const std::vector<Vector>& path, Pen pen);
  void polygon(const std::vector<Vector>& corners, Pen pen);
  /// The longer way round.
  void arc(Vector from, Vector to, double radius, bool clockwise, Pen pen);
  /// From the left end of its baseline.
  void text(Vector start, std::string_view words, Font font);
  void centred_text(Vector centre, std::string_view words, Font font);

  void add(const Svg& part, Vector origin = {}, double scale = 1);
  /// Only what lies within a rectangle. A document may have one such part.
  void add_cropped(const Svg& part, Vector corner, Vector size);

  /// A whole file, on white, whose unit is the millimetre.
  std::string document(Vector size, std::string_view title) const;

 private:
  void write(Vector anchor, std::string_view words, Font font, std::string_view alignment);

  std::string elements_;
};

}  // namespace jeux::ui::print

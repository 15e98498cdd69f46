#pragma once

// Sheets of paper. All lengths are in millimetres.

#include <array>
#include <string_view>
#include <vector>

#include "games/api/game.hpp"
#include "src/ui/render/drawing.hpp"

namespace jeux::ui::print {

using Pages = std::vector<render::Drawing>;

inline constexpr render::Rgba printers_ink = render::rgb(0x000000);
inline constexpr render::Rgba blank_paper = render::rgb(0xffffff);

struct Paper {
  static constexpr std::array<std::string_view, 3> names{"a4", "a3", "letter"};

  Vec size;

  /// Upright. Throws a UsageError.
  static Paper named(std::string_view name);
  Paper turned() const { return {{size.y, size.x}}; }
  /// The part below the heading that any printer can reach: its top left corner, and its size.
  static constexpr Vec corner{10, 22};
  Vec area() const { return size - corner - Vec{corner.x, corner.x}; }
};

struct Font {
  double size = 0;
  bool bold = false;
};

/// A line of text from its left end.
void write(render::Drawing& drawing, Vec start, std::string text, Font font);

/// A page: the game's name and a remark in small print, above what is drawn.
render::Drawing sheet(const Game& game, Paper paper, std::string_view remark,
                      const render::Drawing& content);

}  // namespace jeux::ui::print

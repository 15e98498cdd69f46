#pragma once

// Sheets of paper. All lengths are in millimetres.

#include <string>
#include <string_view>

#include "games/api/game.hpp"
#include "src/ui/print/svg.hpp"

namespace jeux::ui::print {

struct Paper {
  Vector size;

  /// Upright. Throws a UsageError.
  static Paper named(std::string_view name);

  Paper turned() const { return {{size.y, size.x}}; }
  /// The part below the heading that any printer can reach: its top left corner, and its size.
  static constexpr Vector corner{10, 22};
  Vector area() const { return size - corner - Vector{corner.x, corner.x}; }
};

/// A file: the game's name and a remark in small print, above what is drawn.
std::string sheet(const Game& game, Paper paper, std::string_view remark, Svg drawing);

}  // namespace jeux::ui::print

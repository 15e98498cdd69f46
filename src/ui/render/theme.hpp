#pragma once

// The colours of every drawing. A game chooses a look, and a person a theme.

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "games/api/scene.hpp"
#include "games/board/plan.hpp"

namespace jeux::ui::render {

struct Rgba {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  /// Nothing is painted with 0.
  std::uint8_t alpha = 0;

  friend bool operator==(Rgba, Rgba) = default;
  Rgba faded(double opacity) const;
};

constexpr Rgba rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex), 255};
}
Rgba mixed(Rgba from, Rgba to, double share);
Rgba lighter(Rgba colour, double share);
Rgba darker(Rgba colour, double share);
/// WCAG's ratio, from 1 to 21.
double contrast(Rgba one, Rgba other);

/// The colours of a board.
struct Surface {
  Rgba ground;
  Rgba line;
  Rgba label;
  /// For ornaments, arrows and special points.
  Rgba accent;
};

/// The colours of a side's pieces.
struct Livery {
  Rgba body;
  Rgba rim;
  /// For an emblem or a number on the body.
  Rgba emblem;
};

/// The colours of the marks of play.
struct MarkColours {
  Rgba cursor;
  Rgba picked;
  Rgba legal;
  Rgba last_move;
  Rgba taken;
};

struct Theme {
  /// "default", "light", "contrast", "colour-blind".
  std::string_view id;
  /// Marked with `msgid`.
  const char* name;
  /// No grain, shadows or gradients.
  bool flat;
  /// By Look.
  std::array<Surface, 9> surfaces;
  /// By Colour.
  std::array<Livery, 5> liveries;
  /// For a dark ground, then for a light one.
  std::array<MarkColours, 2> marks;

  const Surface& surface(Look look) const { return surfaces[static_cast<std::size_t>(look)]; }
  const Livery& livery(Colour colour) const { return liveries[static_cast<std::size_t>(colour)]; }
  const MarkColours& marks_on(Look look) const;
  /// The ground of a site or a region. `owner` is Neutral if it is nobody's.
  Rgba tint(Look look, Role role, Colour owner) const;
};

/// The default comes first.
std::span<const Theme> themes();
/// Throws a UsageError that lists the themes.
const Theme& find_theme(std::string_view id);
/// Sparing of ink. It is not among `themes`.
const Theme& paper_theme();

}  // namespace jeux::ui::render

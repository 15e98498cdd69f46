#pragma once

// The colours of every drawing. A game chooses a look, and a person a theme.

#include <array>
#include <span>
#include <string_view>

#include "games/api/scene.hpp"
#include "games/board/plan.hpp"
#include "src/ui/render/colour.hpp"

namespace jeux::ui::render {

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

inline constexpr std::array<std::string_view, 4> theme_names{"default", "light", "contrast",
                                                             "colour-blind"};

struct Theme {
  std::string_view id;
  /// No grain, shadows or gradients.
  bool flat;
  Surface (*surface_of)(Look look);
  /// By Colour.
  std::array<Livery, 5> liveries;
  MarkColours marks_on_dark;
  MarkColours marks_on_light;

  const Livery& livery(Colour colour) const { return liveries[static_cast<std::size_t>(colour)]; }
  /// For chiefs, where there is no room for an emblem.
  Rgba gilt() const { return darker(livery(Colour::Black).emblem, 0.1); }
};

/// A theme, on one board.
struct Scheme : Theme {
  Scheme(const Theme& theme, Look look);

  /// The ground of a site or a region. `owner` is Neutral if it is nobody's.
  Rgba tint(Role role, Colour owner) const;

  Surface surface;
  MarkColours marks;
};

/// The default comes first.
std::span<const Theme> themes();
/// Throws a UsageError that lists the themes.
const Theme& find_theme(std::string_view id);
/// Sparing of ink. It is not among `themes`.
const Theme& paper_theme();

}  // namespace jeux::ui::render

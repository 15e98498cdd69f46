#pragma once

// What `jeux print` makes, as the bytes of files.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/api/position.hpp"
#include "src/ui/print/sheet.hpp"

namespace jeux::ui::print {

enum class Format : std::uint8_t { Svg, Pdf, Png };

inline constexpr std::array<std::string_view, 3> format_names{"svg", "pdf", "png"};

/// Throws a UsageError.
Format format_named(std::string_view name);

struct PrintedFile {
  std::string name;
  std::string bytes;
};

/// PDF and PNG throw an Error where cairo is lacking.
struct Edition {
  Format format;
  Paper paper;
  const render::Theme& theme;

  /// The board, the pieces and the rules: a file a page in SVG, and one in PDF. In PNG, a picture
  /// of the board as it is set out.
  std::vector<PrintedFile> kit(const Game& game) const;
  /// The same, but that in SVG it is the board alone, on one sheet.
  PrintedFile single(const Game& game) const;
  PrintedFile diagram(const Position& position) const;
  /// One PDF, or a file a page. The suffix follows the game's name in theirs.
  std::vector<PrintedFile> files(const Game& game, const std::string& suffix,
                                 const Pages& pages) const;
};

}  // namespace jeux::ui::print

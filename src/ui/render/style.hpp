#pragma once

// How one client's boards are drawn.

#include <array>
#include <cstdint>
#include <string_view>

#include "src/ui/render/theme.hpp"

namespace jeux::ui::render {

/// From the plainest to the finest. `Auto` takes the finest that the terminal and the room allow.
enum class Graphics : std::uint8_t { Auto, Ascii, Text, Blocks, Pixels };

inline constexpr std::array<std::string_view, 5> graphics_names{"auto", "ascii", "text", "blocks",
                                                                "pixels"};

std::string_view name_of(Graphics graphics);
/// Throws a UsageError that lists the modes.
Graphics find_graphics(std::string_view name);

/// The characters that a terminal shows, each in one cell.
enum class Repertoire : std::uint8_t {
  Ascii,
  /// An East Asian terminal gives discs, blocks and box lines two cells, but Braille one.
  Narrow,
  /// The usual fonts of the Linux console have box lines and a few shapes, and no Braille.
  Console,
  Full,
};

enum class ColourDepth : std::uint8_t { None, Eight, Sixteen, Indexed, Direct };

struct Style {
  Graphics graphics = Graphics::Auto;
  const Theme* theme = &themes().front();
  Repertoire repertoire = Repertoire::Full;
  ColourDepth colours = ColourDepth::None;
  /// The size of a cell, if the terminal can be sent pixels; otherwise nought.
  Cell cell_pixels = {};

  /// For lines of text: no colour, and no Braille, which a screen reader would take for words.
  static Style plain(bool ascii) {
    return {.repertoire = ascii ? Repertoire::Ascii : Repertoire::Console};
  }

  bool ascii() const { return graphics == Graphics::Ascii || repertoire == Repertoire::Ascii; }
  /// Whether a mode is both possible and no finer than the one asked for.
  bool allows(Graphics mode) const;

  friend bool operator==(const Style&, const Style&) = default;
};

}  // namespace jeux::ui::render

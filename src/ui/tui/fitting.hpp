#pragma once

// Fitting texts and pictures to the terminal and its window.

#include <string>
#include <string_view>
#include <vector>
#include "src/ui/tui/terminal.hpp"

namespace jeux::ui::tui {

using render::Rect;

/// The symbol, or what stands for it in ASCII.
std::string symbol(std::string_view unicode, std::string_view ascii);
/// As the terminal can show it, and no wider than this.
std::string fitted(std::string_view text, int width);
bool lies_in(Cell cell, Rect area);

struct KeyHint {
  std::string key;
  std::string meaning;
};

/// Writes as many of the hints as fit, on one row.
void write_hints(render::Canvas& canvas, Cell start, int width, const std::vector<KeyHint>& hints);

/// A part of the window, in its middle, that is no smaller than `least` and no larger than `most`.
Rect framed(Cell window, Cell least, Cell most);
/// Sets a picture in its frame.
Picture placed(const Picture& picture, Rect frame);

}  // namespace jeux::ui::tui

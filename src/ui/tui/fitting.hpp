#pragma once

// Fitting texts to the terminal and its window.

#include <string>
#include <string_view>
#include <vector>

#include "src/ui/tui/picture.hpp"

namespace jeux::ui::tui {

/// The symbol, or what stands for it in ASCII.
std::string symbol(std::string_view unicode, std::string_view ascii);
/// As the terminal can show it, and no wider than this.
std::string fitted(std::string_view text, int width);
/// Wraps a text from the top of an area, if all of it fits. Gives the rows that it took.
int write_paragraph(render::Canvas& canvas, Rect area, std::string_view text, render::Ink ink);

/// Wraps a text above the last row, over whatever is there.
void write_at_foot(render::Canvas& canvas, std::string_view text, render::Ink ink,
                   int least_rows = 0);
/// Shows a row of a list as the selected one, with a pointer in its first cell.
void mark_selected(render::Canvas& canvas, Rect row);

struct KeyHint {
  std::string label;
  std::string meaning;
  /// What a click on it stands for. Of two, the first has the first half of the label.
  Key key;
  Key second_key;
};

KeyHint function_hint(int number, std::string meaning);
/// Writes as many of the hints as fit, on the last row.
void write_hints(Picture& picture, int width, const std::vector<KeyHint>& hints);

}  // namespace jeux::ui::tui

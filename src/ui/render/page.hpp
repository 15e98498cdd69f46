#pragma once

#include <string_view>
#include <vector>

#include "src/ui/render/canvas.hpp"

namespace jeux::ui::render {

/// Sets headings, paragraphs and figures one below another.
class Page {
 public:
  Page(int width, bool ascii) : width_(width), ascii_(ascii) {}

  void heading(std::string_view text);
  /// Followed by a blank line, unless it is empty.
  void paragraph(std::string_view text);
  /// Keeps its spaces, unless it is too wide and must be broken.
  void line(std::string_view text, Ink ink = Ink::Text);
  /// A line of a table of terms.
  void term(std::string_view term, std::string_view meaning, int term_width);
  void figure(const Canvas& drawing);
  void skip() { ++height_; }

  /// Without the blank lines at its end.
  Canvas canvas() const;

 private:
  std::string shown(std::string_view text) const;
  void set(Cell start, std::string_view text, Ink ink);

  int width_;
  bool ascii_;
  int height_ = 0;
  std::vector<std::pair<Cell, Canvas>> parts_;
};

}  // namespace jeux::ui::render

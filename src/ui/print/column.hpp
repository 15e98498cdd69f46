#pragma once

#include <string_view>
#include <vector>

#include "base/spelling.hpp"
#include "src/ui/print/sheet.hpp"

namespace jeux::ui::print {

/// A text broken to fit a width.
Words lines_within(std::string_view text, double width, Font font);

/// Things set one below the other, going on to another sheet when one is full.
class Column {
 public:
  explicit Column(Paper paper) : paper_(paper) {}

  /// Takes a band across the sheet, and gives its top left corner.
  Vec take(double height);
  void skip(double height) { used_ += height; }
  /// Turns to a new sheet unless this one has so much left.
  void keep_together(double height);
  void paragraph(std::string_view text, Font font, double indent = 0);

  /// The sheet that holds the last band taken.
  render::Drawing& page() { return sheets_.back(); }
  Pages pages(const Game& game, std::string_view remark) const;

 private:
  Paper paper_;
  Pages sheets_{1};
  double used_ = 0;
};

}  // namespace jeux::ui::print

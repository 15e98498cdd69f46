#pragma once

#include <string_view>
#include <vector>

#include "base/spelling.hpp"
#include "src/ui/print/sheet.hpp"

namespace jeux::ui::print {

/// Things set one below the other, going on to another sheet when one is full.
class Column {
 public:
  explicit Column(Paper paper) : paper_(paper) {}

  /// Takes a band across the sheet, and gives its top left corner.
  Vector take(double height);
  void skip(double height) { used_ += height; }
  /// Turns to a new sheet unless this one has so much left.
  void keep_together(double height);
  void paragraph(std::string_view text, Font font, double indent = 0);

  /// The sheet that holds the last band taken.
  Svg& svg() { return sheets_.back(); }
  Words pages(const Game& game, std::string_view remark) const;

 private:
  Paper paper_;
  std::vector<Svg> sheets_{Svg{}};
  double used_ = 0;
};

}  // namespace jeux::ui::print

#include "src/ui/print/column.hpp"

#include "base/wrapping.hpp"

namespace jeux::ui::print {

void Column::keep_together(double height) {
  if (used_ == 0 || used_ + height <= paper_.area().y) return;
  sheets_.emplace_back();
  used_ = 0;
}

Vector Column::take(double height) {
  keep_together(height);
  used_ += height;
  return Paper::corner + Vector{0, used_ - height};
}

void Column::paragraph(std::string_view text, Font font, double indent) {
  // Enough for DejaVu Sans, which stands in where the narrower fonts asked for are missing.
  const double letter_width = (font.bold ? 0.59 : 0.53) * font.size;
  for (const std::string& line :
       wrap(text, static_cast<int>((paper_.area().x - indent) / letter_width))) {
    const Vector corner = take(1.3 * font.size);
    svg().text(corner + Vector{indent, font.size}, line, font);
  }
  skip(0.5 * font.size);
}

Words Column::pages(const Game& game, std::string_view remark) const {
  Words pages;
  for (const Svg& drawing : sheets_) pages.push_back(sheet(game, paper_, remark, drawing));
  return pages;
}

}  // namespace jeux::ui::print

#include "src/ui/print/column.hpp"

#include "base/wrapping.hpp"

namespace jeux::ui::print {

Words lines_within(std::string_view text, double width, Font font) {
  // Enough for DejaVu Sans, which stands in where the narrower fonts asked for are missing.
  const double letter_width = (font.bold ? 0.6 : 0.53) * font.size;
  return wrap(text, static_cast<int>(width / letter_width));
}

void Column::keep_together(double height) {
  if (used_ == 0 || used_ + height <= paper_.area().y) return;
  sheets_.emplace_back();
  used_ = 0;
}

Vec Column::take(double height) {
  keep_together(height);
  used_ += height;
  return Paper::corner + Vec{0, used_ - height};
}

void Column::paragraph(std::string_view text, Font font, double indent) {
  for (const std::string& line : lines_within(text, paper_.area().x - indent, font)) {
    const Vec corner = take(1.3 * font.size);
    write(page(), corner + Vec{indent, 0.65 * font.size}, line, font);
  }
  skip(0.5 * font.size);
}

Pages Column::pages(const Game& game, std::string_view remark) const {
  Pages pages;
  for (const render::Drawing& drawing : sheets_)
    pages.push_back(sheet(game, paper_, remark, drawing));
  return pages;
}

}  // namespace jeux::ui::print

#include "src/ui/render/page.hpp"

#include <algorithm>

#include "base/wrapping.hpp"
#include "src/ui/render/glyphs.hpp"

namespace jeux::ui::render {

void Page::heading(std::string_view text) {
  line(text, Ink::Accent);
  line(std::string(std::min(width_of(shown(text)), width_), '-'), Ink::Faint);
}

void Page::paragraph(std::string_view text) {
  if (text.empty()) return;
  line(text);
  skip();
}

void Page::line(std::string_view text, Ink ink) {
  const std::string whole = shown(text);
  for (const std::string& row : width_of(whole) <= width_ ? Words{whole} : wrap(whole, width_)) {
    set({0, height_++}, row, ink);
  }
}

void Page::term(std::string_view term, std::string_view meaning, int term_width) {
  set({0, height_}, shown(term), Ink::Strong);
  if (width_of(shown(term)) >= term_width) skip();
  for (const std::string& row : wrap(shown(meaning), width_ - term_width)) {
    set({term_width, height_++}, row, Ink::Text);
  }
}

void Page::figure(const Canvas& drawing) {
  parts_.emplace_back(Cell{0, height_}, drawing);
  height_ += drawing.size().y + 1;
}

Canvas Page::canvas() const {
  Cell size;
  for (const auto& [corner, part] : parts_) {
    size = {std::max(size.x, corner.x + part.size().x), corner.y + part.size().y};
  }
  Canvas whole(size);
  for (const auto& [corner, part] : parts_) whole.paste(corner, part);
  return whole;
}

std::string Page::shown(std::string_view text) const {
  return ascii_ ? to_ascii(text) : std::string(text);
}

void Page::set(Cell start, std::string_view text, Ink ink) {
  Canvas row({width_of(text), 1});
  row.write({}, text, ink);
  for (int x = 0; x < row.size().x; ++x) {
    // A piece named in a text keeps the board behind it, or it would change colour with the page.
    const char32_t character = row.at({x, 0}).character;
    if (const auto piece = piece_ink(character))
      row.put({x, 0}, {character, *piece, Ground::Board});
  }
  parts_.emplace_back(start, std::move(row));
}

}  // namespace jeux::ui::render

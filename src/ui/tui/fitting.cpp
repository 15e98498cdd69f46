#include "src/ui/tui/fitting.hpp"

#include "base/console.hpp"
#include "base/wrapping.hpp"

namespace jeux::ui::tui {

std::string symbol(std::string_view unicode, std::string_view ascii) {
  return std::string(ascii_only() ? ascii : unicode);
}

std::string fitted(std::string_view text, int width) {
  return clipped(displayable(text), width, symbol("…", ".."));
}

int write_paragraph(render::Canvas& canvas, Rect area, std::string_view text, render::Ink ink) {
  const Words rows = wrap(displayable(text), area.width);
  if (std::ssize(rows) > area.height) return 0;
  for (const std::string& row : rows) canvas.write({area.x, area.y++}, row, ink);
  return static_cast<int>(rows.size());
}

void write_at_foot(render::Canvas& canvas, std::string_view text, render::Ink ink, int least_rows) {
  const auto [width, height] = canvas.size();
  const Words rows = wrap(displayable(text), width - 2);
  int y = height - 1 - std::max(static_cast<int>(rows.size()), least_rows);
  for (const std::string& row : rows) canvas.write({0, y++}, padded(" " + row, width), ink);
}

void mark_selected(render::Canvas& canvas, Rect row) {
  canvas.write({row.x, row.y}, symbol("▸", ">"), render::Ink::Text);
  canvas.shade(row, render::Ground::Selected);
}

KeyHint function_hint(int number, std::string meaning) {
  return {"F" + std::to_string(number),
          std::move(meaning),
          {Key::Function, static_cast<char32_t>(number)}};
}

void write_hints(Picture& picture, int width, const std::vector<KeyHint>& hints) {
  const int y = picture.canvas.size().y - 1;
  int x = 1;
  for (const KeyHint& hint : hints) {
    const std::string label = displayable(hint.label);
    const std::string meaning = " " + displayable(hint.meaning);
    const int length = width_of(label + meaning);
    if (x + length > width + 1) return;
    picture.canvas.write({picture.canvas.write({x, y}, label, render::Ink::Accent), y}, meaning,
                         render::Ink::Faint);
    int first = length;
    if (hint.second_key.kind != Key::None) {
      const std::size_t stroke = label.find('/');
      first = stroke == std::string::npos ? width_of(label) / 2 : width_of(label.substr(0, stroke));
      picture.links.push_back({{x + first, y, length - first, 1}, hint.second_key});
    }
    picture.links.push_back({{x, y, first, 1}, hint.key});
    x += length + 2;
  }
}

}  // namespace jeux::ui::tui

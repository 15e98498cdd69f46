#include "src/ui/render/board_drawing.hpp"

#include <algorithm>

#include "base/wrapping.hpp"
#include "src/ui/render/strokes.hpp"

namespace jeux::ui::render {
namespace {

using Glyphs = std::vector<Glyph>;

// The men of each Colour, then the chiefs.
constexpr std::u32string_view piece_shapes = U"○●▲■◉♔♚▼▣◈";
constexpr std::u32string_view piece_letters = U"OXRB@K#&%$";

void append(Glyphs& glyphs, std::string_view text, Ink ink) {
  while (!text.empty()) glyphs.push_back({next_character(text), ink});
}

/// Centred in the area, on as many of its rows as they need.
void fill(Canvas& canvas, Rect area, const Glyphs& glyphs) {
  const int size = static_cast<int>(glyphs.size());
  const int rows = std::clamp((size + area.width - 1) / area.width, 1, area.height);
  const int per_row = (size + rows - 1) / rows;
  for (int index = 0; index < size; ++index) {
    const int row = index / per_row;
    const int in_row = std::min(per_row, size - row * per_row);
    canvas.put({area.centre().x - (in_row - 1) / 2 + index % per_row,
                area.y + (area.height - rows) / 2 + row},
               glyphs[index]);
  }
}

Glyphs empty_site(const CellSite& site, bool ascii) {
  Glyphs glyphs;
  if (site.mark != Mark::None) {
    const std::u32string_view marks = ascii ? U" +*~=" : U" ×*≈≡";
    glyphs.push_back({marks[static_cast<std::size_t>(site.mark)], Ink::Mark});
  } else if (!site.label.empty()) {
    append(glyphs, ascii ? to_ascii(site.label) : site.label, Ink::Label);
  } else if (site.shape == Shape::Pit) {
    append(glyphs, "0", Ink::Label);
  } else if (site.shape != Shape::Square) {
    const std::u32string_view shapes = ascii ? U"+  ^v" : U"·  △▽";
    glyphs.push_back({shapes[static_cast<std::size_t>(site.shape)], Ink::Label});
  }
  return glyphs;
}

void draw_seeds(Canvas& canvas, Rect area, const Piece& seeds, bool ascii) {
  const Glyph seed = glyph_of(seeds, ascii);
  Glyphs number;
  append(number, std::to_string(seeds.count), Ink::Text);
  fill(canvas, {area.x, area.y + area.height - 1, area.width, 1}, number);
  if (--area.height > 0)
    fill(canvas, area, Glyphs(std::min(seeds.count, area.width * area.height), seed));
}

/// Every piece if there is room; failing that, each kind with its count.
Glyphs pile_glyphs(const std::vector<Piece>& pile, Rect area, bool ascii) {
  Glyphs each;
  Glyphs counted;
  for (const Piece& piece : pile) {
    const Glyph glyph = glyph_of(piece, ascii);
    each.insert(each.end(), piece.count, glyph);
    counted.push_back(glyph);
    if (piece.count > 1) append(counted, std::to_string(piece.count), glyph.ink);
  }
  return static_cast<int>(each.size()) <= area.width * area.height ? each : counted;
}

/// Makes a lone piece large enough for a large square.
void draw_rim(Canvas& canvas, Cell centre, Ink ink, bool ascii) {
  canvas.write({centre.x - 2, centre.y - 1}, ascii ? ".---." : "╭───╮", ink);
  canvas.write({centre.x - 2, centre.y}, ascii ? "|   |" : "│   │", ink);
  canvas.write({centre.x - 2, centre.y + 1}, ascii ? "'---'" : "╰───╯", ink);
}

void draw_site(Canvas& canvas, const CellSite& site, const std::vector<Piece>& pile, bool ascii) {
  if (pile.empty()) {
    fill(canvas, site.area, empty_site(site, ascii));
  } else if (pile.front().figure == Figure::Seed) {
    draw_seeds(canvas, site.area, pile.front(), ascii);
  } else {
    const Glyphs glyphs = pile_glyphs(pile, site.area, ascii);
    if (glyphs.size() == 1 && site.area.width >= 7 && site.area.height == 3) {
      draw_rim(canvas, site.area.centre(), glyphs.front().ink, ascii);
    }
    fill(canvas, site.area, glyphs);
  }
}

}  // namespace

Glyph glyph_of(const Piece& piece, bool ascii) {
  const auto colour = static_cast<std::size_t>(piece.colour);
  const auto ink = static_cast<Ink>(static_cast<std::size_t>(Ink::White) + colour);
  if (piece.figure == Figure::Seed) return {ascii ? U'o' : U'•', ink};
  const std::size_t index = colour + (is_chief(piece.figure) ? piece_shapes.size() / 2 : 0);
  return {(ascii ? piece_letters : piece_shapes)[index], ink};
}

std::optional<Ink> piece_ink(char32_t character) {
  const std::size_t index = piece_shapes.find(character);
  if (index == std::u32string_view::npos) return std::nullopt;
  return glyph_of({static_cast<Colour>(index % (piece_shapes.size() / 2))}, false).ink;
}

char32_t lettered(char32_t character) {
  const std::size_t index = piece_shapes.find(character);
  return index == std::u32string_view::npos ? character : piece_letters[index];
}

std::string lettered(std::string_view text) {
  std::string letters;
  while (!text.empty()) letters += to_utf8(lettered(next_character(text)));
  return letters;
}

Canvas draw_board(const Layout& layout, const Scene& scene, bool ascii) {
  Canvas canvas(layout.extent());
  draw_strokes(canvas, layout.strokes, ascii);
  for (const CellCaption& caption : layout.captions) {
    const std::string text = ascii ? to_ascii(caption.text) : caption.text;
    canvas.write({std::max(caption.centre.x - (width_of(text) - 1) / 2, 0), caption.centre.y}, text,
                 Ink::Label);
  }
  for (std::size_t point = 0; point < layout.sites.size(); ++point) {
    draw_site(canvas, layout.sites[point], scene.points[point], ascii);
  }
  for (const Point point : scene.closed) {
    fill(canvas, layout.sites[point].area, Glyphs(3, {ascii ? U'/' : U'░', Ink::Stroke}));
  }
  canvas.shade({0, 0, canvas.size().x, canvas.size().y}, Ground::Board);
  return canvas;
}

}  // namespace jeux::ui::render

#include "src/ui/render/views.hpp"

#include <algorithm>

#include "base/spelling.hpp"

namespace jeux::ui::render {
namespace {

std::string with_arrows_turned(std::string_view text) {
  constexpr std::u32string_view arrows = U"←→↑↓";
  std::string turned;
  while (!text.empty()) {
    const char32_t character = next_character(text);
    const std::size_t index = arrows.find(character);
    turned += to_utf8(index == std::u32string_view::npos ? character : arrows[index ^ 1U]);
  }
  return turned;
}

bool is_framed(const CellSite& site) {
  return site.shape == jeux::Shape::Square || site.shape == jeux::Shape::Pit;
}

/// Multiplies distances by `times / over`. Frames grow; the room of a piece on a dot does not.
Layout stretched(Layout layout, Cell times, int over) {
  const auto moved = [&](Cell cell) {
    return Cell{cell.x * times.x / over, cell.y * times.y / over};
  };
  for (CellSite& site : layout.sites) {
    Rect& area = site.area;
    if (is_framed(site) && area.width > 1) {
      const Cell first = moved({area.x - 1, area.y - 1});
      const Cell last = moved({area.x + area.width, area.y + area.height});
      area = {first.x + 1, first.y + 1, std::max(last.x - first.x - 1, 1), last.y - first.y - 1};
    } else {
      const Cell centre = area.centre();
      area.x += moved(centre).x - centre.x;
      area.y += moved(centre).y - centre.y;
    }
  }
  for (Stroke& stroke : layout.strokes) {
    for (Cell& cell : stroke.path) cell = moved(cell);
  }
  for (CellCaption& caption : layout.captions) caption.centre = moved(caption.centre);
  return layout;
}

/// Whether distances can grow by a half with no rounding, and leave every piece centred.
bool grows_by_half(const Layout& layout) {
  const Cell first = layout.sites.front().area.centre();
  return std::ranges::all_of(layout.sites, [&](const CellSite& site) {
    const Cell centre = site.area.centre();
    return site.shape == jeux::Shape::Dot && (centre.x - first.x) % 2 == 0 &&
           (centre.y - first.y) % 2 == 0;
  });
}

}  // namespace

Layout turned_round(Layout layout) {
  const Cell size = layout.extent();
  const auto turn = [&](Cell& cell) { cell = {size.x - 1 - cell.x, size.y - 1 - cell.y}; };
  for (CellSite& site : layout.sites) {
    site.area.x = size.x - site.area.x - site.area.width;
    site.area.y = size.y - site.area.y - site.area.height;
    site.label = with_arrows_turned(site.label);
    if (site.shape == jeux::Shape::TriangleUp || site.shape == jeux::Shape::TriangleDown) {
      site.shape = site.shape == jeux::Shape::TriangleUp ? jeux::Shape::TriangleDown
                                                         : jeux::Shape::TriangleUp;
    }
  }
  for (Stroke& stroke : layout.strokes) std::ranges::for_each(stroke.path, turn);
  for (CellCaption& caption : layout.captions) {
    turn(caption.centre);
    // A text of even width has no middle cell, and leans to the right of its centre.
    if (to_ascii(caption.text).size() % 2 == 0) --caption.centre.x;
    caption.text = with_arrows_turned(caption.text);
  }
  return layout;
}

Layout enlarged(const Layout& layout, Cell room) {
  for (const int halves : {4, 3}) {
    if (halves == 3 && !grows_by_half(layout)) continue;
    Layout larger = stretched(layout, {halves, halves}, 2);
    if (larger.extent().x <= room.x && larger.extent().y <= room.y) return larger;
  }
  return layout;
}

Layout narrowed(const Layout& layout, int width) {
  constexpr int whole = 12;
  Layout narrower = layout;
  for (int parts = whole - 1; parts >= whole / 2 && narrower.extent().x > width; --parts) {
    narrower = stretched(layout, {parts, whole}, whole);
  }
  return narrower;
}

}  // namespace jeux::ui::render

#include "src/ui/render/props.hpp"

#include <array>

#include "base/wrapping.hpp"
#include "src/ui/render/glyphs.hpp"
#include "src/ui/render/half_blocks.hpp"
#include "src/ui/render/picture.hpp"
#include "src/ui/render/projection.hpp"
#include "src/ui/render/terminal_colours.hpp"

namespace jeux::ui::render {
namespace {

/// The least number that shows each place of a die's face; the middle is for odd ones.
bool has_pip(int pips, int x, int y) {
  constexpr std::array<std::array<int, 3>, 3> least{{{2, 7, 4}, {6, 7, 6}, {4, 7, 2}}};
  return x == 1 && y == 1 ? pips % 2 == 1 : pips >= least[y][x];
}

/// In pixels, on a piece of the table, as large as the room allows.
Canvas inlaid(Drawing drawing, Cell room, Look table, const Style& style) {
  const Box frame = drawing.frame.grown(0.04);
  const Projection projection = Projection::of(
      frame, style.cell_pixels, Projection::largest_scale(frame, style.cell_pixels, room));
  Canvas canvas(projection.size);
  canvas.lay({{0, 0, projection.size.x, projection.size.y},
              std::make_shared<Drawing>(std::move(drawing)),
              projection.view,
              style.theme->surface(table).ground});
  return canvas;
}

/// With a free column on either side.
Canvas flanked(const Canvas& face) {
  Canvas canvas({face.size().x + 2, face.size().y});
  canvas.paste({1, 0}, face);
  return canvas;
}

/// A white slab, in half blocks that are one unit each.
HalfBlocks slab(Cell cells, int height, int cut_corners, const Theme& theme) {
  HalfBlocks blocks(cells, {{}, {1.0 * cells.x, 2.0 * cells.y}}, {}, false);
  // Off-white, so that it shows on a white page too.
  const Rgba colour = darker(theme.livery(Colour::White).body, 0.08);
  for (int y = 0; y < height; ++y) {
    const int cut = y == 0 || y == height - 1 ? cut_corners : 0;
    for (int x = cut; x < cells.x - cut; ++x) blocks.set({x, y}, colour);
  }
  return blocks;
}

Canvas finished(const Canvas& canvas, const Style& style) {
  return style.ascii() ? with_stand_ins(canvas, style) : canvas;
}

}  // namespace

Canvas draw_card(std::string_view rank, const Style& style, Cell room) {
  if (style.allows(Graphics::Pixels) && room.x >= 6 && room.y >= 3)
    return flanked(inlaid(picture_of_card(rank, *style.theme), {room.x - 2, std::min(room.y, 5)},
                          Look::Baize, style));
  if (style.allows(Graphics::Blocks) && room.x >= 7 && room.y >= 4) {
    const Cell size{std::min(room.x - 2, 7), std::min(room.y, 5)};
    const Theme theme = theme_within_reach(style);
    const bool court = rank.find_first_of("JQK") != std::string_view::npos;
    const Rgba ink = theme.livery(court ? Colour::Red : Colour::Black).body;
    HalfBlocks card = slab(size, 2 * size.y, 1, theme);
    card.paint(
        {Label{{1, 3}, std::string(rank), 1, true, Label::Anchor::Start}, Layer::Emblem, ink});
    card.paint(
        {Label{{size.x - 1.0, 2.0 * size.y - 3}, std::string(rank), 1, true, Label::Anchor::End},
         Layer::Emblem, ink});
    return flanked(card.canvas());
  }
  Canvas card({4, 3});
  card.write({0, 0}, "╭──╮", Ink::Faint, Ground::Light);
  card.write({0, 1}, "│  │", Ink::Faint, Ground::Light);
  card.write({0, 2}, "╰──╯", Ink::Faint, Ground::Light);
  card.write({1, 1}, padded(rank, 2), Ink::Text, Ground::Light);
  return finished(card, style);
}

Canvas draw_die(int pips, const Style& style, Cell room) {
  if (style.allows(Graphics::Pixels) && room.x >= 6 && room.y >= 2)
    return flanked(inlaid(picture_of_die(pips, *style.theme), {room.x - 2, std::min(room.y, 4)},
                          Look::Baize, style));
  if (style.allows(Graphics::Blocks) && room.x >= 9 && room.y >= 4) {
    const Theme theme = theme_within_reach(style);
    HalfBlocks die = slab({7, 4}, 7, 0, theme);
    for (int place = 0; place < 9; ++place) {
      if (has_pip(pips, place % 3, place / 3))
        die.set({1 + 2 * (place % 3), 1 + 2 * (place / 3)}, theme.livery(Colour::Black).body);
    }
    return flanked(die.canvas());
  }
  Canvas die({5, 3});
  for (int y = 0; y < 3; ++y) {
    die.write({0, y}, "▏   ▕", Ink::Text, Ground::Light);
    for (int x = 0; x < 3; ++x) {
      if (has_pip(pips, x, y)) die.put({x + 1, y}, {U'•', Ink::Text, Ground::Light});
    }
  }
  return finished(die, style);
}

Canvas draw_lots(const Throw& thrown, Look look, const Style& style, Cell room) {
  const std::string worth = "= " + std::to_string(thrown.value);
  const auto with_worth = [&](const Canvas& lots) {
    Canvas canvas({lots.size().x + 5, lots.size().y});
    canvas.paste({}, lots);
    canvas.write({lots.size().x + 1, lots.size().y / 2}, worth, Ink::Strong);
    return canvas;
  };
  const Cell left{room.x - 5, std::min(room.y, 4)};
  if (style.allows(Graphics::Pixels) && left.x >= 10 && left.y >= 2)
    return with_worth(inlaid(picture_of_throw(thrown, *style.theme), left, look, style));
  const Theme theme = theme_within_reach(style);
  const bool sticks = thrown.kind == Throw::Kind::Sticks;
  const int step = sticks ? 2 : 4;
  const int stick_rows = style.allows(Graphics::Blocks) ? std::max(left.y, 2) : 2;
  Canvas lots({step * static_cast<int>(thrown.faces.size()) + 1, sticks ? stick_rows : 1});
  const Rgba table = theme.surface(look).ground;
  lots.fill({0, 0, lots.size().x, lots.size().y}, {.ground = Ground::Board, .back = table});
  int x = 1;
  for (const int face : thrown.faces) {
    const std::u32string_view up = sticks ? U"█" : U"(≡)";
    const std::u32string_view down = sticks ? U"│" : U"( )";
    const Rgba colour = theme.livery(face != 0 ? Colour::White : Colour::Black).body;
    for (int index = 0; index < std::ssize(up); ++index)
      lots.fill({x + index, 0, 1, lots.size().y},
                {(face != 0 ? up : down)[index], Ink::Text, Ground::Board, colour, table});
    x += step;
  }
  return finished(with_worth(lots), style);
}

Glyph emblem_of(const Piece& piece, const Style& style) {
  Glyph glyph = glyph_of(piece, theme_within_reach(style));
  if (style.ascii()) glyph.character = stand_in(glyph.character, style);
  return glyph;
}

}  // namespace jeux::ui::render

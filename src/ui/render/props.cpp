#include "src/ui/render/props.hpp"

#include "base/wrapping.hpp"
#include "src/ui/render/glyphs.hpp"
#include "src/ui/render/half_blocks.hpp"
#include "src/ui/render/picture.hpp"
#include "src/ui/render/projection.hpp"
#include "src/ui/render/terminal_colours.hpp"

namespace jeux::ui::render {
namespace {

constexpr Look card_table{Look::Baize, 0x1b7347};

/// In pixels, on a piece of the table, as large as the room allows.
Canvas inlaid(Drawing drawing, Cell room, Look table, const Style& style) {
  const Box frame = drawing.frame.grown(0.04);
  const Projection projection = Projection::of(
      frame, style.cell_pixels, Projection::largest_scale(frame, style.cell_pixels, room));
  Canvas canvas(projection.size);
  canvas.lay({{0, 0, projection.size.x, projection.size.y},
              std::make_shared<Drawing>(),
              std::make_shared<Drawing>(std::move(drawing)),
              projection.view,
              style.theme->surface_of(table).ground});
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

/// Each is five pixels by seven: its spotted back, or its mouth.
Canvas shells_in_blocks(const Throw& thrown, const Scheme& scheme) {
  const Cell cells{6 * static_cast<int>(thrown.faces.size()) + 1, 4};
  HalfBlocks blocks(cells, {{}, {1.0 * cells.x, 2.0 * cells.y}}, scheme.surface.ground, false);
  const Livery& shell = scheme.livery(Colour::White);
  Vec middle{3.5, 3.5};
  for (const int face : thrown.faces) {
    blocks.paint({Ellipse{middle, {2.5, 3.5}}, Layer::Piece, shell.body});
    blocks.paint({Ellipse{middle, {face != 0 ? 1.5 : 0.6, 2.5}}, Layer::Emblem, shell.emblem});
    middle.x += 6;
  }
  return blocks.canvas();
}

Canvas lots_in_characters(const Throw& thrown, const Scheme& scheme, const Style& style, int rows) {
  const bool sticks = thrown.kind == Throw::Kind::Sticks;
  const int step = sticks ? 2 : 4;
  const bool halves = sticks && !style.ascii() && style.repertoire == Repertoire::Full;
  const int stick_rows = halves ? std::max(rows, 2) : 2;
  Canvas lots({step * static_cast<int>(thrown.faces.size()) + 1, sticks ? stick_rows : 1});
  const Rgba table = scheme.surface.ground;
  lots.fill({0, 0, lots.size().x, lots.size().y}, {.ground = Ground::Board, .back = table});
  int x = 1;
  for (const int face : thrown.faces) {
    const std::u32string_view up = sticks ? U"█" : U"(≡)";
    const std::u32string_view down = sticks ? U"│" : U"( )";
    const Livery& livery = scheme.livery(face != 0 ? Colour::White : Colour::Black);
    Glyph glyph{.ground = Ground::Board, .fore = livery.body, .back = table};
    // White strokes would be lost on a pale table.
    if (!sticks && face != 0)
      glyph = {.ground = Ground::Board, .fore = livery.emblem, .back = livery.body};
    for (int index = 0; index < std::ssize(up); ++index) {
      glyph.character = (face != 0 ? up : down)[index];
      lots.fill({x + index, 0, 1, lots.size().y}, glyph);
    }
    if (halves && face != 0) {
      // The table goes round its ends, or it would pass for a gap on a white page.
      lots.put({x, 0}, {U'▄', Ink::Text, Ground::Board, livery.body, table});
      lots.put({x, stick_rows - 1}, {U'▄', Ink::Text, Ground::Board, table, livery.body});
    }
    x += step;
  }
  return lots;
}

Canvas finished(const Canvas& canvas, const Style& style) {
  return style.ascii() ? with_stand_ins(canvas, style) : canvas;
}

}  // namespace

Canvas draw_card(const Card& card, const Style& style, Cell room) {
  if (style.allows(Graphics::Pixels) && room.x >= 6 && room.y >= 3)
    return flanked(inlaid(picture_of_card(card, *style.theme), {room.x - 2, std::min(room.y, 5)},
                          card_table, style));
  const Scheme theme = scheme_in_cells(style);
  const Rgba ink = theme.livery(card.colour()).body;
  if (style.allows(Graphics::Blocks) && room.x >= 7 && room.y >= 4) {
    const Cell size{std::min(room.x - 2, 7), std::min(room.y, 5)};
    HalfBlocks face = slab(size, 2 * size.y, 1, theme);
    const auto write = [&](Vec at, const std::string& text, Label::Anchor anchor) {
      face.paint({Label{at, text, 1, true, anchor}, Layer::Emblem, ink});
    };
    write({1, 3}, card.rank, Label::Anchor::Start);
    write({size.x / 2.0, 5}, to_utf8(card.sign()), Label::Anchor::Middle);
    if (size.y > 4) write({size.x - 1.0, 7}, card.rank, Label::Anchor::End);
    return flanked(face.canvas());
  }
  Canvas face({4, 3});
  face.write({0, 0}, "╭──╮", Ink::Faint, Ground::Light);
  face.write({0, 1}, "│  │", Ink::Faint, Ground::Light);
  face.write({0, 2}, "╰──╯", Ink::Faint, Ground::Light);
  const Ink colour = card.colour() == Colour::Red ? Ink::Red : Ink::Text;
  face.write({1, 1}, padded(card.rank, 2), colour, Ground::Light);
  if (!style.ascii() && style.repertoire == Repertoire::Full)
    face.put({2, 2}, {card.sign(), colour, Ground::Light});
  return finished(face, style);
}

Canvas draw_die(int pips, const Style& style, Cell room) {
  if (style.allows(Graphics::Pixels) && room.x >= 6 && room.y >= 2)
    return flanked(inlaid(picture_of_die(pips, *style.theme), {room.x - 2, std::min(room.y, 4)},
                          card_table, style));
  if (style.allows(Graphics::Blocks) && room.x >= 9 && room.y >= 4) {
    const Scheme theme = scheme_in_cells(style);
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
  const Scheme scheme = scheme_in_cells(style, look);
  const bool sticks = thrown.kind == Throw::Kind::Sticks;
  if (!sticks && style.allows(Graphics::Blocks) && left.x >= 25 && left.y >= 4)
    return with_worth(shells_in_blocks(thrown, scheme));
  return finished(with_worth(lots_in_characters(thrown, scheme, style, left.y)), style);
}

Glyph emblem_of(const Piece& piece, const Style& style) {
  Glyph glyph = glyph_of(piece, scheme_in_cells(style));
  if (style.ascii()) glyph.character = stand_in(glyph.character, style);
  return glyph;
}

}  // namespace jeux::ui::render

// What lies beside a board: dice, sticks, shells and cards.

#include <array>

#include "src/ui/render/picture.hpp"

namespace jeux::ui::render {
namespace {

/// A thing that lies on the table, with its shadow and its sheen.
void paint_solid(Drawing& drawing, Box box, double radius, const Livery& livery,
                 const Theme& theme) {
  if (!theme.flat) {
    const Vec fall{0.025, 0.035};
    drawing.fill(Layer::Shadow, rounded({box.low + fall, box.high + fall}, radius),
                 rgb(0).faded(0.3));
  }
  Shape& solid = drawing.stroke(Layer::Piece, rounded(box, radius), livery.rim, 0.025);
  solid.fill = livery.body;
  if (!theme.flat) {
    solid.glow = {between(box.low, box.high, 0.3), box.size().y, lighter(livery.body, 0.35)};
  }
}

/// The flat, pale side counts; the other is round, and keeps its bark.
Drawing picture_of_stick(bool counts, const Theme& theme) {
  const Livery bark = theme.flat ? theme.livery(Colour::Black)
                                 : Livery{rgb(0x4a2c16), rgb(0xb08a5c), rgb(0xd0a870)};
  Drawing drawing{{{}, {0.32, 1}}};
  paint_solid(drawing, {{0.05, 0.03}, {0.26, 0.95}}, 0.09,
              counts ? theme.livery(Colour::White) : bark, theme);
  if (counts) return drawing;
  for (const double y : {0.28, 0.49, 0.7}) {
    drawing.stroke(Layer::Emblem, Path{{{0.1, y + 0.03}, {0.21, y - 0.03}}}, bark.emblem, 0.025);
  }
  return drawing;
}

/// The spotted back counts; the other side shows its toothed mouth.
Drawing picture_of_cowrie(bool counts, const Theme& theme) {
  const Livery& shell = theme.livery(Colour::White);
  constexpr Vec middle{0.33, 0.5};
  Drawing drawing{{{}, {0.66, 1}}};
  drawing.stroke(Layer::Piece, Ellipse{middle, {0.28, 0.42}}, shell.rim, 0.025).fill = shell.body;
  if (counts) {
    const Rgba back = theme.flat ? shell.emblem : rgb(0xb8782c);
    drawing.fill(Layer::Emblem, Ellipse{middle, {0.2, 0.32}}, back).glow = {
        middle - Vec{0.06, 0.12}, 0.3, lighter(back, theme.flat ? 0 : 0.55)};
    return drawing;
  }
  drawing.fill(Layer::Emblem, Ellipse{middle, {0.035, 0.35}}, shell.emblem);
  for (int tooth = -2; tooth <= 2; ++tooth) {
    const Vec at = middle + Vec{0, 0.11 * tooth};
    drawing.stroke(Layer::Emblem, Path{{at - Vec{0.08, 0}, at + Vec{0.08, 0}}}, shell.emblem, 0.02);
  }
  return drawing;
}

/// About the origin, and two units high. A spade is a heart upside down, on a stem.
Drawing picture_of_suit(const Card& card, Rgba ink) {
  Drawing drawing;
  const auto add = [&](Outline outline) { drawing.fill(Layer::Emblem, std::move(outline), ink); };
  if (card.joker()) {
    add(star({}, 1.05));
  } else if (card.suit == Card::Diamonds) {
    add(star({}, 1, 2, 0.75));
  } else if (card.suit == Card::Clubs) {
    for (const Vec leaf : {Vec{0, -0.52}, Vec{-0.5, 0.2}, Vec{0.5, 0.2}}) add(circle(leaf, 0.45));
  } else {
    const double tip = card.suit == Card::Hearts ? 1 : -1;
    const double lobes = card.suit == Card::Hearts ? -0.4 : 0.22;
    for (const double x : {-0.45, 0.45}) add(circle({x, lobes}, 0.48));
    add(Path{{{0, tip}, {-0.83, lobes + 0.29 * tip}, {0, lobes}, {0.83, lobes + 0.29 * tip}},
             true});
  }
  if (!card.joker() && card.colour() == Colour::Black)
    add(Path{{{0, -0.4}, {0.26, 1}, {-0.26, 1}}, true});
  return drawing;
}

Drawing picture_of_lot(Throw::Kind kind, int face, const Theme& theme) {
  if (kind == Throw::Kind::Dice) return picture_of_die(face, theme);
  return kind == Throw::Kind::Sticks ? picture_of_stick(face != 0, theme)
                                     : picture_of_cowrie(face != 0, theme);
}

}  // namespace

bool has_pip(int pips, int x, int y) {
  // The least number that shows each place; the middle is for odd ones.
  constexpr std::array<std::array<int, 3>, 3> least{{{2, 7, 4}, {6, 7, 6}, {4, 7, 2}}};
  return x == 1 && y == 1 ? pips % 2 == 1 : pips >= least[y][x];
}

Drawing picture_of_die(int pips, const Theme& theme) {
  Drawing drawing{{{}, {1, 1}}};
  paint_solid(drawing, {{0.05, 0.05}, {0.93, 0.93}}, 0.16, theme.livery(Colour::White), theme);
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) {
      if (!has_pip(pips, x, y)) continue;
      drawing.fill(Layer::Emblem, circle({0.26 + 0.23 * x, 0.26 + 0.23 * y}, 0.085),
                   theme.livery(Colour::Black).body);
    }
  }
  return drawing;
}

Drawing picture_of_card(const Card& card, const Theme& theme) {
  constexpr Box edge{{0.03, 0.03}, {0.69, 0.95}};
  Drawing drawing{{{}, {0.74, 1}}};
  paint_solid(drawing, edge, 0.07, theme.livery(Colour::White), theme);
  if (card.face_down()) {
    const Livery& back = theme.livery(Colour::Blue);
    drawing.fill(Layer::Emblem, rounded(edge.grown(-0.05), 0.04), back.body);
    drawing.fill(Layer::Emblem, star(edge.centre(), 0.22, 8, 0.5), back.emblem);
    return drawing;
  }
  // A card is a few cells wide, so its index fills it.
  const Rgba ink = set_off(theme.livery(card.colour()).body, theme.livery(Colour::White).body, 4);
  drawing.fill(Layer::Emblem, Label{{0.36, 0.28}, card.rank, 0.4, true}, ink);
  drawing.place(picture_of_suit(card, ink), {0.36, 0.69}, 0.18);
  return drawing;
}

Drawing picture_of_throw(const Throw& thrown, const Theme& theme) {
  Drawing drawing{{{}, {0, 1}}};
  for (const int face : thrown.faces) {
    const Drawing lot = picture_of_lot(thrown.kind, face, theme);
    drawing.place(lot, {drawing.frame.high.x, 0});
    drawing.frame.high.x += lot.frame.high.x;
  }
  return drawing;
}

}  // namespace jeux::ui::render

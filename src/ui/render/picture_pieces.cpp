#include <algorithm>
#include <cmath>

#include "src/ui/render/picture_parts.hpp"

namespace jeux::ui::render {
namespace {

constexpr double seed_radius = 0.165;

double radius_of(const Piece& piece) {
  if (piece.figure == Figure::Seed) return seed_radius;
  return is_chief(piece.figure) ? 1.12 * piece_radius : piece_radius;
}

bool is_pale(const Livery& livery) {
  return contrast(livery.body, rgb(0)) > 10;
}

/// With its shadow and its sheen.
void paint_lit_body(Drawing& drawing, Figure figure, const Livery& livery) {
  constexpr Vec fall{0.08, 0.13};
  // A sowing may move a hundred seeds, which must be quick to paint.
  const bool seed = figure == Figure::Seed;
  if (!seed) drawing.fill(Layer::Shadow, circle(fall, 1.06), rgb(0).faded(0.14));
  drawing.fill(Layer::Shadow, circle(fall * 0.7, 1), rgb(0).faded(seed ? 0.5 : 0.24));
  Shape& body = drawing.stroke(Layer::Piece, circle({}, seed ? 0.92 : 0.97),
                               seed ? Rgba{} : livery.rim, 0.05);
  const bool pale = is_pale(livery);
  const double sheen = seed || figure == Figure::Man ? 0.38 : 0.2;
  body.fill = darker(livery.body, pale ? 0.14 : 0.1);
  body.glow = {{-0.35, -0.4}, pale ? 1.5 : 1.1, lighter(livery.body, pale ? 0.9 : sheen)};
}

void paint_count(Drawing& drawing, Vec at, int count, const Theme& theme) {
  const Livery& plate = theme.livery(Colour::White);
  const Box box = Box::around(at, {count > 9 ? 0.58 : 0.42, 0.42});
  drawing.stroke(Layer::Emblem, rounded(box, 0.21), plate.rim, 0.025).fill = plate.body;
  drawing.fill(Layer::Emblem, Label{at, std::to_string(count), 0.32, true}, rgb(0));
}

/// Like a sunflower's, layer upon layer, so that no seed moves when another drops.
void paint_seeds(Drawing& drawing, const Site& site, const Piece& seeds, const Theme& theme) {
  constexpr double golden_turn = 0.381966;
  const Vec room = site.size * 0.5 - Vec{0.26, 0.34};
  const int in_a_layer = static_cast<int>(38 * room.x * room.y);
  const Drawing seed = unit_piece(seeds, theme);
  for (int index = 0; index < seeds.count; ++index) {
    const Vec spot = polar(std::sqrt((index % in_a_layer + 0.45) / in_a_layer),
                           index * golden_turn + site.at.x + site.at.y);
    drawing.place(seed, site.at + Vec{spot.x * room.x, spot.y * room.y - 0.08}, seed_radius);
  }
  paint_count(drawing, site.at + Vec{0, site.size.y / 2 - 0.1}, seeds.count, theme);
}

/// Side by side, as large as they can be.
void paint_spread(Drawing& drawing, const Site& site, const std::vector<Piece>& pieces,
                  const Theme& theme) {
  const Vec room = site.size * (site.form == Form::Tray ? 0.92 : 1);
  const int count = static_cast<int>(pieces.size());
  const auto rows_for = [&](int columns) { return (count + columns - 1) / columns; };
  const auto pitch_for = [&](int columns) {
    return std::min({1.0, room.x / columns, room.y / rows_for(columns)});
  };
  int columns = 1;
  for (int more = 2; more <= count; ++more) {
    if (pitch_for(more) > pitch_for(columns)) columns = more;
  }
  const double pitch = pitch_for(columns);
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    const int in_row = std::min(columns, count - row * columns);
    const Vec spot{index % columns - (in_row - 1) / 2.0, row - (rows_for(columns) - 1) / 2.0};
    drawing.place(unit_piece(pieces[index], theme), site.at + spot * pitch,
                  std::min(piece_radius, 0.47 * pitch));
  }
}

/// One upon another, each a little higher.
void paint_stack(Drawing& drawing, const Site& site, const std::vector<Piece>& pieces, double rise,
                 const Theme& theme) {
  double height = -rise * static_cast<double>(pieces.size() - 1) / 2;
  for (const Piece& piece : pieces) {
    drawing.place(unit_piece(piece, theme), site.at - Vec{0, height}, radius_of(piece));
    height += rise;
  }
}

}  // namespace

Drawing unit_piece(const Piece& piece, const Theme& theme) {
  const Livery& livery = theme.livery(piece.colour);
  Drawing drawing{{{-1.2, -1.2}, {1.2, 1.2}}};
  if (theme.flat) {
    drawing.stroke(Layer::Piece, circle({}, 0.97), livery.rim, 0.11).fill = livery.body;
  } else {
    paint_lit_body(drawing, piece.figure, livery);
  }
  if (piece.figure == Figure::Disc || piece.figure == Figure::Pawn ||
      piece.figure == Figure::Soldier) {
    // The groove that a lathe leaves.
    const Rgba groove = is_pale(livery) ? darker(livery.body, 0.3) : lighter(livery.body, 0.3);
    drawing.stroke(Layer::Texture, circle({}, piece.figure == Figure::Disc ? 0.8 : 0.68), groove,
                   0.05);
    if (piece.figure == Figure::Soldier) drawing.fill(Layer::Texture, circle({}, 0.18), groove);
  }
  paint_emblem(drawing, piece, livery);
  return drawing;
}

bool is_stacked(const Site& site, std::span<const Piece> pile) {
  if (site.form == Form::Square) return site.size.y > 2 * site.size.x;
  return pile.size() == 1 && (site.form == Form::Dot || site.form == Form::Ring);
}

void paint_pile(Drawing& drawing, const Site& site, std::span<const Piece> pile,
                const Theme& theme) {
  if (pile.empty()) return;
  if (pile.front().figure == Figure::Seed) return paint_seeds(drawing, site, pile.front(), theme);
  std::vector<Piece> pieces;
  for (const Piece& piece : pile) pieces.insert(pieces.end(), piece.count, piece);
  const int count = static_cast<int>(pieces.size());
  if (count <= 1) {
    paint_stack(drawing, site, pieces, 0, theme);
  } else if (!is_stacked(site, pile)) {
    paint_spread(drawing, site, pieces, theme);
  } else if (site.form == Form::Square) {
    paint_stack(drawing, site, pieces, std::min(0.42, (site.size.y - 1) / (count - 1)), theme);
  } else {
    pieces.resize(std::min(count, 3));
    paint_stack(drawing, site, pieces, 0.09, theme);
    paint_count(drawing, site.at + Vec{0.36, 0.34}, count, theme);
  }
}

void paint_flight(Drawing& drawing, const Flight& flight, const Theme& theme) {
  Drawing piece = unit_piece(flight.piece, theme);
  const double width = std::max(flight.width, 0.08);
  for (Shape& shape : piece.shapes) {
    if (auto* ellipse = std::get_if<Ellipse>(&shape.outline)) {
      ellipse->centre.x *= width;
      ellipse->radii.x *= width;
    } else if (auto* path = std::get_if<Path>(&shape.outline)) {
      for (Vec& point : path->points) point.x *= width;
    }
    shape.fill = shape.fill.faded(flight.opacity);
    shape.stroke = shape.stroke.faded(flight.opacity);
    if (shape.glow) shape.glow->colour = shape.glow->colour.faded(flight.opacity);
  }
  drawing.place(piece, flight.at, radius_of(flight.piece));
  if (flight.piece.count > 1) {
    paint_count(drawing, flight.at + Vec{0.36, 0.34}, flight.piece.count, theme);
  }
}

}  // namespace jeux::ui::render

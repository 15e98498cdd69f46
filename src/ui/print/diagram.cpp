#include "src/ui/print/diagram.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

#include "games/api/position.hpp"
#include "src/ui/print/projection.hpp"

namespace jeux::ui::print {
namespace {

/// From the edge of what it names to the middle of an inscription.
constexpr double inscription_gap = 0.3 * piece_size;

class Bounds {
 public:
  void include(Vector centre, Vector size = {}) {
    low = {std::min(low.x, centre.x - size.x / 2), std::min(low.y, centre.y - size.y / 2)};
    high = {std::max(high.x, centre.x + size.x / 2), std::max(high.y, centre.y + size.y / 2)};
  }
  Vector size() const { return high - low; }

  static constexpr double far = std::numeric_limits<double>::max();
  Vector low{far, far};
  Vector high{-far, -far};
};

Bounds bounds_of(const Diagram& diagram) {
  Bounds bounds;
  for (const Station& station : diagram.stations) {
    bounds.include(station.centre,
                   station.shape == Shape::Dot ? Vector{piece_size, piece_size} : station.size);
  }
  for (const Trace& trace : diagram.traces) {
    for (const Vector corner : trace.path) bounds.include(corner);
  }
  for (const Inscription& inscription : diagram.inscriptions) {
    bounds.include(inscription.centre, {1.6 * inscription_gap, 1.6 * inscription_gap});
  }
  return bounds;
}

/// The diameter of the largest piece that suits every point, in the units of the projection.
double room_for_a_piece(const Layout& layout, const Projection& projection) {
  const std::vector<Point>& points = projection.points();
  const Point usual = points[points.size() / 2];
  const Vector size = projection.size(usual);
  if (is_triangle(layout.sites[usual].shape)) return size.x / std::numbers::sqrt3;
  if (size.x > 0) return 0.8 * std::min(size.x, size.y);
  Bounds bounds;
  double closest = Bounds::far;
  for (const Point one : points) {
    bounds.include(projection.centre(one));
    for (const Point other : points) {
      if (other != one)
        closest = std::min(closest, (projection.centre(one) - projection.centre(other)).length());
    }
  }
  // Pieces may all but touch on a crowded board. On a sparse one, they must not hide its lines.
  const double extent = std::max(bounds.size().x, bounds.size().y);
  return std::min({0.9 * closest, std::max(0.66 * closest, extent / 12), extent / 7});
}

/// A box of its own is made deep enough for the pieces that start in it, and at least for one.
double depth_needed(const Station& station, const std::vector<Piece>& pile) {
  const int count = pile.empty() ? 1 : pile.front().count;
  const int in_a_row = std::max(static_cast<int>(station.size.x / piece_size), 1);
  const int rows = (count + in_a_row - 1) / in_a_row;
  return piece_size * (rows + 0.1);
}

bool is_arrow(const Caption& caption) {
  return arrow_direction(caption.text).length() > 0;
}

class DiagramMaker {
 public:
  explicit DiagramMaker(const Game& game)
      : game_(game),
        layout_(game.layout()),
        projection_(layout_),
        scale_(piece_size / room_for_a_piece(layout_, projection_)) {}

  Diagram make() && {
    const Scene start = game_.start()->scene(no_seat);
    for (const Point point : projection_.points()) add_station(point, start.points[point]);
    for (const Stroke& stroke : layout_.strokes) {
      if (!projection_.is_frame(stroke)) add_trace(stroke);
    }
    add_inscriptions();
    move_to_origin();
    return std::move(diagram_);
  }

 private:
  void add_station(Point point, const std::vector<Piece>& pile) {
    const Site& site = layout_.sites[point];
    Station station{point, projection_.centre(point) * scale_, projection_.size(point) * scale_,
                    site.shape, site.mark};
    // Any other label only helps a terminal to show that a point is there.
    if (site.shape == Shape::Dot && site.label == game_.board().name(point))
      station.label = site.label;
    if (site.shape == Shape::Square)
      station.size.y = std::max(station.size.y, depth_needed(station, pile));
    diagram_.stations.push_back(station);
  }

  void add_trace(const Stroke& stroke) {
    Trace& trace = diagram_.traces.emplace_back(Trace{.dashed = stroke.dotted && !stroke.round});
    Bounds bounds;
    for (const Cell cell : stroke.path) {
      trace.path.push_back(projection_.place(cell) * scale_);
      bounds.include(trace.path.back());
    }
    if (!stroke.round) return;
    trace.centre = (bounds.low + bounds.high) * 0.5;
    trace.radius = bounds.size().x / 2;
  }

  void add_inscriptions() {
    // Arrows first, since coordinates must keep clear of any that stick out of the board.
    for (const Caption& caption : layout_.captions) {
      if (is_arrow(caption))
        diagram_.inscriptions.push_back({caption_place(caption), caption.text});
    }
    const Bounds board = bounds_of(diagram_);
    for (const Caption& caption : layout_.captions) {
      if (is_arrow(caption) || projection_.beside_waiting_place(caption.centre)) continue;
      diagram_.inscriptions.push_back(
          {coordinate_place(caption, board).value_or(caption_place(caption)), caption.text});
    }
  }

  /// The name of a row or a column goes in line with it, just outside the board.
  std::optional<Vector> coordinate_place(const Caption& caption, const Bounds& bounds) const {
    const Board& board = game_.board();
    for (const Station& station : diagram_.stations) {
      if (board.column(station.point) < 0) continue;
      const Cell cell = layout_.sites[station.point].area.centre();
      if (caption.centre == Cell{0, cell.y} &&
          caption.text == std::to_string(board.row(station.point) + 1)) {
        return Vector{bounds.low.x - inscription_gap, station.centre.y};
      }
      if (caption.centre.x == cell.x &&
          caption.text == Board::column_name(board.column(station.point))) {
        return Vector{station.centre.x, caption.centre.y < cell.y
                                            ? bounds.low.y - inscription_gap
                                            : bounds.high.y + inscription_gap};
      }
    }
    return std::nullopt;
  }

  /// On the same side of its point as on the screen, but where a piece there will not hide it.
  Vector caption_place(const Caption& caption) const {
    const Vector place = projection_.place(caption.centre) * scale_;
    const Station& station = *std::ranges::find(
        diagram_.stations, projection_.nearest_point(caption.centre), &Station::point);
    const Vector offset = place - station.centre;
    if (station.shape == Shape::Dot && offset.length() > 0) {
      return station.centre + offset * ((piece_size / 2 + inscription_gap) / offset.length());
    }
    const double half_height = station.size.y / 2;
    const bool inside =
        std::abs(offset.x) < 0.4 * station.size.x && std::abs(offset.y) < 0.9 * half_height;
    if (inside) return station.centre - Vector{0, half_height - 0.7 * inscription_gap};
    if (std::abs(offset.y) < 1.1 * half_height) return place;
    return {place.x, station.centre.y + std::copysign(half_height + inscription_gap, offset.y)};
  }

  void move_to_origin() {
    const Bounds bounds = bounds_of(diagram_);
    for (Station& station : diagram_.stations) station.centre = station.centre - bounds.low;
    for (Inscription& inscription : diagram_.inscriptions)
      inscription.centre = inscription.centre - bounds.low;
    for (Trace& trace : diagram_.traces) {
      trace.centre = trace.centre - bounds.low;
      for (Vector& corner : trace.path) corner = corner - bounds.low;
    }
    diagram_.size = bounds.size();
  }

  const Game& game_;
  const Layout& layout_;
  Projection projection_;
  double scale_;
  Diagram diagram_;
};

}  // namespace

Diagram diagram_of(const Game& game) {
  return DiagramMaker(game).make();
}

Vector arrow_direction(const std::string& text) {
  if (text == "←") return {-1, 0};
  if (text == "→") return {1, 0};
  if (text == "↑") return {0, -1};
  return text == "↓" ? Vector{0, 1} : Vector{};
}

}  // namespace jeux::ui::print

#include "src/ui/print/artwork.hpp"

#include <algorithm>
#include <numbers>

#include "src/ui/print/projection.hpp"

namespace jeux::ui::print {
namespace {

constexpr Pen ruling{.line = Tone::Black, .width = 0.035 * piece_size};
constexpr Font lettering{.size = 0.26 * piece_size};

Pen filled(Tone tone) {
  return {tone, ruling.line, ruling.width};
}

/// Evenly round a centre from the top, at the two radii in turn.
std::vector<Vector> corners_round(Vector centre, int count, double outer, double inner) {
  std::vector<Vector> corners;
  for (int corner = 0; corner < count; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / count;
    corners.push_back(centre + Vector{std::sin(angle), -std::cos(angle)} *
                                   (corner % 2 == 0 ? outer : inner));
  }
  return corners;
}

void draw_star(Svg& svg, Vector centre, double radius, Tone tone) {
  svg.polygon(corners_round(centre, 10, radius, 0.42 * radius), {.fill = tone});
}

/// The middle of a triangle is a third of the way up from its base.
Vector middle_of(const Station& station) {
  if (!is_triangle(station.shape)) return station.centre;
  return station.centre + Vector{0, station.size.y / (station.shape == Shape::TriangleUp ? 6 : -6)};
}

void draw_trace(Svg& svg, const Trace& trace) {
  Pen pen = ruling;
  pen.dashed = trace.dashed;
  if (trace.radius == 0) {
    svg.polyline(trace.path, pen);
  } else if ((trace.path.front() - trace.path.back()).length() == 0) {
    svg.circle(trace.centre, trace.radius, pen);
  } else {
    const Vector first = trace.path[0] - trace.centre;
    const Vector second = trace.path[1] - trace.centre;
    svg.arc(trace.path.front(), trace.path.back(), trace.radius,
            first.x * second.y > first.y * second.x, pen);
  }
}

void draw_dot(Svg& svg, const Station& station) {
  if (!station.label.empty()) {
    svg.circle(station.centre, piece_size / 2, filled(Tone::White));
    svg.centred_text(station.centre, station.label, {.size = 1.5 * lettering.size});
  } else if (station.mark != Mark::None) {
    svg.circle(station.centre, 0.3 * piece_size, filled(Tone::Pale));
  } else {
    svg.circle(station.centre, 0.12 * piece_size, {.fill = Tone::Black});
  }
}

void draw_ground(Svg& svg, const Station& station) {
  const Vector centre = station.centre;
  if (station.shape == Shape::Dot) {
    draw_dot(svg, station);
  } else if (station.shape == Shape::Square) {
    svg.box(centre, station.size, filled(station.mark == Mark::None ? Tone::White : Tone::Pale));
  } else if (station.shape == Shape::Pit) {
    const Vector hollow = station.size - Vector{2, 2} * ruling.width * 1.5;
    svg.box(centre, hollow, filled(Tone::White), std::min(hollow.x, hollow.y) / 2);
  } else {
    const bool up = station.shape == Shape::TriangleUp;
    const Vector half{station.size.x / 2, station.size.y / (up ? 2 : -2)};
    svg.polygon({centre - Vector{0, half.y}, centre + half, centre + Vector{-half.x, half.y}},
                filled(up ? Tone::Pale : Tone::White));
  }
}

/// Three lines, one above the other: straight, or with waves of the height given.
void draw_bars(Svg& svg, Vector centre, double reach, double wave) {
  for (const double height : {-0.6, 0.0, 0.6}) {
    std::vector<Vector> path;
    for (int step = -3; step <= 3; ++step) {
      path.push_back(centre + Vector{step / 3.0, height + (step % 2 == 0 ? wave : -wave)} * reach);
    }
    svg.polyline(path, ruling);
  }
}

void draw_mark(Svg& svg, const Station& station) {
  const Vector centre = middle_of(station);
  const double reach = (station.shape == Shape::Dot ? 0.2 : 0.26) * piece_size;
  if (station.mark == Mark::Cross) {
    const Vector arm = station.shape == Shape::Square ? station.size * 0.5 : Vector{reach, reach};
    svg.polyline({centre - arm, centre + arm}, ruling);
    svg.polyline({centre + Vector{-arm.x, arm.y}, centre + Vector{arm.x, -arm.y}}, ruling);
  } else if (station.mark == Mark::Star) {
    draw_star(svg, centre, 1.3 * reach, Tone::Black);
  } else if (station.mark != Mark::None) {
    draw_bars(svg, centre + Vector{0, 0.3 * reach}, reach, station.mark == Mark::Water ? 0.12 : 0);
  }
}

/// Arrows are drawn, since fonts differ in them or lack them.
void draw_inscription(Svg& svg, const Inscription& inscription) {
  const Vector ahead = arrow_direction(inscription.text) * (0.2 * piece_size);
  if (ahead.length() == 0) return svg.centred_text(inscription.centre, inscription.text, lettering);
  const Vector centre = inscription.centre;
  const Vector aside = Vector{-ahead.y, ahead.x} * 0.55;
  const Vector shaft = aside * 0.3;
  svg.polygon({centre + ahead, centre + aside, centre + shaft, centre + shaft - ahead,
               centre - shaft - ahead, centre - shaft, centre - aside},
              {.fill = Tone::Black});
}

Tone ink_on(const Piece& piece) {
  return piece.colour == Colour::Black ? Tone::White : Tone::Black;
}

/// Side by side in a box; elsewhere as one piece, or one pit, with their number on it.
void draw_pile(Svg& svg, const Station& station, const Piece& piece) {
  const Vector centre = middle_of(station);
  const bool seeds = piece.figure == Figure::Seed;
  const int shown = station.shape == Shape::Square ? piece.count : 1;
  const int columns = std::clamp(static_cast<int>(station.size.x / piece_size), 1, shown);
  const int last_row = (shown - 1) / columns;
  for (int index = 0; index < shown && !seeds; ++index) {
    const int row = index / columns;
    const Vector offset{index % columns - (columns - 1) / 2.0, row - last_row / 2.0};
    draw_piece(svg, piece, centre + offset * piece_size, 0.92 * piece_size);
  }
  if (seeds || shown < piece.count) {
    svg.centred_text(centre, std::to_string(piece.count), {0.55 * piece_size, ink_on(piece), true});
  }
}

}  // namespace

Svg draw_diagram(const Diagram& diagram) {
  Svg svg;
  for (const Trace& trace : diagram.traces) draw_trace(svg, trace);
  for (const Station& station : diagram.stations) draw_ground(svg, station);
  for (const Station& station : diagram.stations) draw_mark(svg, station);
  for (const Inscription& inscription : diagram.inscriptions) draw_inscription(svg, inscription);
  return svg;
}

Svg draw_diagram(Diagram diagram, const Scene& scene) {
  for (const Station& station : diagram.stations) {
    if (scene.points[station.point].empty()) continue;
    std::erase_if(diagram.inscriptions, [&](const Inscription& covered) {
      return (covered.centre - station.centre).length() < piece_size / 2;
    });
  }
  Svg svg = draw_diagram(diagram);
  for (const Station& station : diagram.stations) {
    for (const Piece& piece : scene.points[station.point]) draw_pile(svg, station, piece);
  }
  return svg;
}

void draw_piece(Svg& svg, const Piece& piece, Vector centre, double diameter) {
  Tone face = piece.colour == Colour::White ? Tone::White : Tone::Pale;
  if (piece.colour == Colour::Black) face = Tone::Black;
  const double rim = 0.05 * diameter;
  svg.circle(centre, (diameter - rim) / 2, {face, Tone::Black, rim});
  const double emblem = 0.33 * diameter;
  if (piece.colour == Colour::Red) {
    svg.polygon(corners_round(centre, 3, emblem, emblem), {.fill = Tone::Black});
  } else if (piece.colour == Colour::Blue) {
    svg.box(centre, Vector{emblem, emblem} * 1.3, {Tone::White, Tone::Black, rim});
  }
  if (piece.figure == Figure::Chief) {
    draw_star(svg, centre, emblem, piece.colour == Colour::Red ? Tone::White : ink_on(piece));
  }
}

}  // namespace jeux::ui::print

#include "games/families/mills/geometry.hpp"

namespace jeux::mills {
namespace {

/// The points of a line from one index to another, as far as the line goes.
Bits32 stretch(const Line& line, int first, int last) {
  Bits32 points = 0;
  for (int index = std::max(first, 0); index <= last && index < std::ssize(line); ++index) {
    points |= bit<Bits32>(line[index]);
  }
  return points;
}

void add_link(Geometry& geometry, int link, Bits32 ends) {
  geometry.link_points.at(link) = ends;
  for (const Point point : Points(ends)) {
    geometry.neighbours[point] |= ends ^ bit<Bits32>(point);
    geometry.links_touching.add(point, bit<Links>(link));
  }
}

void add_triple(Geometry& geometry, Bits32 points, Bits32 with_flanks) {
  const int triple = count(geometry.all_triples);
  geometry.triple_points.at(triple) = points;
  geometry.triple_flanks.at(triple) = with_flanks ^ points;
  geometry.all_triples |= bit<Triples>(triple);
  for (const Point point : Points(points)) {
    geometry.triples_through[point] |= bit<Triples>(triple);
    geometry.triples_touching.add(point, bit<Triples>(triple));
    geometry.triples_with_odd.add(point, bit<Triples>(triple));
  }
}

}  // namespace

Geometry::Geometry(const Board& board) {
  int links = 0;
  for (const Line& line : board.lines()) {
    all_points |= set_of<Bits32>(line);
    for (int last = 1; last < std::ssize(line); ++last) {
      add_link(*this, links++, stretch(line, last - 1, last));
      if (last < 2) continue;
      add_triple(*this, stretch(line, last - 2, last), stretch(line, last - 3, last + 1));
    }
  }
}

}  // namespace jeux::mills

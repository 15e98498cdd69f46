#include "games/board/geometry.hpp"

#include <stdexcept>

namespace jeux {

Geometry::Geometry(const Board& board) : size_(board.size()), all_(bit<Bits64>(size_) - 1) {
  if (size_ > max_points) throw std::logic_error("the board is too large for a Geometry");
  for (int from = 0; from < size_; ++from) {
    beyond_[from].fill(max_points);
    for (const Line& ray : board.rays(from)) trace(from, ray);
  }
  for (int from = 0; from < size_; ++from) measure_from(from);
}

void Geometry::trace(Point from, const Line& ray) {
  neighbours_[from] |= bit<Bits64>(ray[0]);
  if (ray.size() >= 2) beyond_[from][ray[0]] = ray[1];
  Bits64 passed = 0;
  for (const Point to : ray) {
    between_[from][to] = passed;
    passed |= bit<Bits64>(to);
  }
  aligned_[from] |= passed;
}

void Geometry::measure_from(Point from) {
  auto ring = bit<Bits64>(from);
  Bits64 reached = ring;
  for (std::uint8_t steps = 0; ring != 0; ++steps) {
    Bits64 next = 0;
    for (const Point point : Points(ring)) {
      distance_[from][point] = steps;
      next |= neighbours_[point];
    }
    ring = next & ~reached;
    reached |= next;
  }
}

}  // namespace jeux

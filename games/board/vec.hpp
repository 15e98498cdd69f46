#pragma once

#include <cmath>
#include <numbers>

namespace jeux {

/// A place or a displacement in the plane, with y downwards.
struct Vec {
  double x = 0;
  double y = 0;

  friend bool operator==(Vec, Vec) = default;
  friend Vec operator+(Vec one, Vec other) { return {one.x + other.x, one.y + other.y}; }
  friend Vec operator-(Vec one, Vec other) { return {one.x - other.x, one.y - other.y}; }
  friend Vec operator*(Vec vec, double factor) { return {vec.x * factor, vec.y * factor}; }

  double length() const { return std::sqrt(x * x + y * y); }
  Vec unit() const { return *this * (1 / length()); }
  /// A quarter turn clockwise.
  Vec across() const { return {-y, x}; }
};

inline Vec between(Vec from, Vec to, double share = 0.5) {
  return from + (to - from) * share;
}

/// At a distance from the origin, a fraction of a turn clockwise from the top.
inline Vec polar(double radius, double turn) {
  const double angle = 2 * std::numbers::pi * turn;
  return {radius * std::sin(angle), -radius * std::cos(angle)};
}

struct Box {
  Vec low;
  Vec high;

  static Box around(Vec centre, Vec size) { return {centre - size * 0.5, centre + size * 0.5}; }
  Vec size() const { return high - low; }
  Vec centre() const { return between(low, high); }
  Box grown(double margin) const { return {low - Vec{margin, margin}, high + Vec{margin, margin}}; }
  Box joined(const Box& other) const {
    return {{std::fmin(low.x, other.low.x), std::fmin(low.y, other.low.y)},
            {std::fmax(high.x, other.high.x), std::fmax(high.y, other.high.y)}};
  }
  bool overlaps(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
           other.low.y < high.y;
  }
  bool holds(Vec place) const {
    return place.x >= low.x && place.x <= high.x && place.y >= low.y && place.y <= high.y;
  }
};

}  // namespace jeux

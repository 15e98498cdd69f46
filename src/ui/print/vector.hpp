#pragma once

#include <cmath>

namespace jeux::ui::print {

/// A place or a size on a plane, with y downwards.
struct Vector {
  double x = 0;
  double y = 0;

  double length() const { return std::hypot(x, y); }

  friend Vector operator+(Vector left, Vector right) {
    return {left.x + right.x, left.y + right.y};
  }
  friend Vector operator-(Vector left, Vector right) {
    return {left.x - right.x, left.y - right.y};
  }
  friend Vector operator*(Vector vector, double factor) {
    return {vector.x * factor, vector.y * factor};
  }
};

}  // namespace jeux::ui::print

#include "games/families/othello/patterns.hpp"

namespace jeux::othello {

Shapes::Shapes(const std::vector<int>& mirror, int first) : end_(first) {
  const int fillings = 2 * ternary[(1U << mirror.size()) - 1] + 1;
  for (int filling = 0; filling < fillings; ++filling) {
    int image = 0;
    int digits = filling;
    for (const int square : mirror) {
      image += digits % 3 * ternary[1U << square];
      digits /= 3;
    }
    numbers_.push_back(image < filling ? numbers_[image] : end_++);
  }
}

}  // namespace jeux::othello

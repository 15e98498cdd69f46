#include "games/families/othello/large_patterns.hpp"

#include <algorithm>

namespace jeux::othello {
namespace {

std::vector<int> image_of(std::vector<int> squares, unsigned symmetry) {
  for (int& square : squares) {
    if ((symmetry & 1U) != 0) square ^= side - 1;
    if ((symmetry & 2U) != 0) square ^= square_count - side;
    if ((symmetry & 4U) != 0) square = square % side * side + square / side;
  }
  return squares;
}

}  // namespace

LargePatterns::LargePatterns() {
  // The three outer rows, and the diagonals of eight and of seven.
  add_shape({0, 1, 2, 3, 4, 5, 6, 7});
  add_shape({8, 9, 10, 11, 12, 13, 14, 15});
  add_shape({16, 17, 18, 19, 20, 21, 22, 23});
  add_shape({0, 9, 18, 27, 36, 45, 54, 63});
  add_shape({1, 10, 19, 28, 37, 46, 55});
  // Four by two from a corner, and three by three just inside it.
  add_shape({0, 1, 2, 3, 8, 9, 10, 11});
  add_shape({9, 10, 11, 17, 18, 19, 25, 26, 27});
}

void LargePatterns::add_shape(const std::vector<int>& squares) {
  const auto covers = [](const std::vector<int>& one) {
    return [&one](const auto& other) { return std::ranges::is_permutation(one, other); };
  };
  std::vector<int> mirrored = squares;
  for (unsigned symmetry = 1; symmetry < 8; ++symmetry) {
    const std::vector<int> image = image_of(squares, symmetry);
    if (image != squares && covers(squares)(image)) mirrored = image;
  }
  std::vector<std::vector<int>> places;
  for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
    const std::vector<int> place = image_of(squares, symmetry);
    if (std::ranges::any_of(places, covers(place))) continue;
    places.push_back(place);
    read_into(places_, place);
    read_into(most_places + places_, image_of(mirrored, symmetry));
    firsts_[places_++] = size_;
  }
  int fillings = 1;
  for (std::size_t digit = 0; digit < squares.size(); ++digit) fillings *= 3;
  size_ += fillings;
}

void LargePatterns::read_into(int lane, const std::vector<int>& squares) {
  int power = 1;
  for (const int square : squares) {
    for (int filling = 0; filling < 81; ++filling)
      digits_[square / 4][filling].each[lane] += filling / ternary[1U << square % 4] % 3 * power;
    power *= 3;
  }
}

}  // namespace jeux::othello

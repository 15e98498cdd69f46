#include "games/indexing/permutation.hpp"

#include "games/board/geometry.hpp"

namespace jeux {
namespace {

/// Whether the next point can go to `target`, as far as those that already have an image can tell.
bool image_fits(const Geometry& geometry, const Symmetry& image, Point target) {
  const auto next = static_cast<Point>(image.size());
  for (Point point = 0; point < next; ++point) {
    if (geometry.distance(point, next) != geometry.distance(image[point], target)) return false;
  }
  return true;
}

void complete_image(const Geometry& geometry, Symmetry& image, std::vector<Symmetry>& found) {
  if (static_cast<int>(image.size()) == geometry.size()) return found.push_back(image);
  for (const Point target : Points(geometry.all() & ~set_of<Bits64>(image))) {
    if (!image_fits(geometry, image, target)) continue;
    image.push_back(target);
    complete_image(geometry, image, found);
    image.pop_back();
  }
}

}  // namespace

template <Bitboard Bits>
PermutationOf<Bits>::PermutationOf(const Symmetry& symmetry) {
  for (unsigned point = 0; point < symmetry.size(); ++point) {
    for (unsigned byte = 0; byte < 256; ++byte) {
      if (contains(byte, point % 8)) images_.at(point / 8)[byte] |= bit<Bits>(symmetry[point]);
    }
  }
}

template class PermutationOf<Bits32>;
template class PermutationOf<Bits64>;
template class PermutationOf<Bits128>;

std::vector<Symmetry> automorphisms(const Board& board) {
  std::vector<Symmetry> found;
  Symmetry image;
  complete_image(Geometry(board), image, found);
  std::erase_if(found, [&](const Symmetry& each) { return !board.keeps_lines(each); });
  return found;
}

}  // namespace jeux

#include "games/families/hunts/terrain.hpp"

#include <cstdlib>

namespace jeux::hunts {
namespace {

Bits64 named(const Board& board, std::string_view points) {
  return set_of<Bits64>(board.points(points));
}

/// Whether a step brings a man nearer to the fortress, or keeps him inside it.
bool marches(const Board& board, Bits64 fortress, Point from, Point to) {
  if (contains(fortress, from)) return contains(fortress, to);
  const auto offset = [&](Point point) {
    return std::abs(board.column(point) - board.columns() / 2);
  };
  if (board.row(to) == board.row(from)) return offset(to) < offset(from);
  const bool beside_the_gate = board.row(to) == board.row(lowest(fortress));
  const bool strays = beside_the_gate && !contains(fortress, to) && offset(to) > offset(from);
  return board.row(to) > board.row(from) && !strays;
}

}  // namespace

Terrain::Terrain(const Board& board, const Settings& settings)
    : fortress(named(board, settings.fortress)),
      sanctuary(named(board, settings.sanctuary)),
      exits(Strides(board).around(sanctuary) & ~sanctuary),
      summit(named(board, settings.summit)),
      piles(named(board, settings.piles)),
      takes_pairs(settings.capture == Capture::AllPairs || settings.capture == Capture::OnePair),
      any_way(board),
      mens_ways(board,
                [&](Point from, Point to) {
                  return fortress == 0 ? !contains(sanctuary, to)
                                       : marches(board, fortress, from, to);
                }),
      geometry(board) {}

}  // namespace jeux::hunts

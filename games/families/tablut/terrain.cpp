#include "games/families/tablut/terrain.hpp"

#include "games/families/tablut/soldier_moves.hpp"

namespace jeux::tablut {

Terrain::Terrain(const Settings& settings) {
  if (settings.ashton) {
    walls = throne_square | all_camps;
    // A soldier in a camp is not taken against it. Only its middle square could lie behind him.
    hostile = walls & around(all_squares & ~walls);
  }
  for (Point from = 0; from < square_count; ++from) {
    const Squares range = slides(from, closed_from(from));
    king_range[from] = settings.slow_king ? range & beside[from] : range;
    for (const Point to : Points(range & ~throne_square)) {
      soldier_origins[to] |= bit<Squares>(from);
      soldier_stops[from] |= bit<Bits32>(SoldierMoves::stop_at(from, to));
    }
  }
}

Squares Terrain::closed_from(Point from) const {
  for (const Squares camp : camps) {
    if (contains(camp, from)) return walls & ~camp;
  }
  return walls;
}

}  // namespace jeux::tablut

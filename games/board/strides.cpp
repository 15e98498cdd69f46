#include "games/board/strides.hpp"

#include <algorithm>

namespace jeux {

Strides::Strides(const Board& board, const Filter& allowed) {
  for (int from = 0; from < board.size(); ++from) {
    for (const Line& ray : board.rays(from)) {
      if (allowed && !allowed(from, ray[0])) continue;
      ways_.at(from) |= bit<Bits64>(ray[0]);
      enter(steps_, from, ray[0], 0);
      // Points are numbered by rows, so the middle of three on a line has the middle number.
      if (ray.size() >= 2) enter(jumps_, from, ray[1], ray[0] - std::min<int>(from, ray[1]));
    }
  }
}

void Strides::enter(std::vector<Lane>& lanes, Point from, Point to, unsigned middle) {
  const Point low = std::min(from, to);
  const unsigned span = std::max(from, to) - low;
  auto lane = std::ranges::find_if(
      lanes, [&](const Lane& known) { return known.middle == middle && known.span == span; });
  if (lane == lanes.end()) lane = lanes.insert(lane, {middle, span});
  (from < to ? lane->rising : lane->falling) |= bit<Bits64>(low);
}

}  // namespace jeux

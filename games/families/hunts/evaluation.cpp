#include "games/families/hunts/evaluation.hpp"

namespace jeux::hunts {

Evaluation::Evaluation(const Terrain& terrain, const Settings& settings, const State& start)
    : points_(terrain.geometry.size()),
      // The fewer captures the chiefs need, the more each is worth.
      man_value_(std::max(100, 900 / (terrain.men_left(start) - settings.men_beaten_at))),
      few_men_((terrain.men_left(start) + settings.men_beaten_at) / 2) {
  if (terrain.fortress != 0) {
    // The back row of the fortress is the last three points of the board.
    const Point keep = highest(terrain.fortress) - 1;
    for (int point = 0; point < points_; ++point) {
      march_[point] = 6 * (4 - terrain.geometry.distance(point, keep));
    }
  }
  // The men cannot close ranks without losses: about a quarter of what they can afford.
  const int usual_losses = (terrain.men_left(start) - settings.men_beaten_at) / 4;
  even_value_ = raw_value(terrain, start) + man_value_ * usual_losses;
}

}  // namespace jeux::hunts

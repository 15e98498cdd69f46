#include "games/families/sowing/story.hpp"

#include <algorithm>

namespace jeux::sowing {

Story::Story(const Rules& rules, const State& before, Action action)
    : width_(rules.width()), has_stores_(rules.has_stores()), state_(before) {
  State played = before;
  rules.play(played, action, *this);
}

void Story::lap(int pit, int ring, bool skips) {
  const int from = pit;
  int hand = seeds_of(from);
  lift(from);
  while (hand > 0) {
    pit = (pit + 1) % ring;
    if (skips && pit == from) {
      skipped_ = true;
    } else {
      drop(pit);
      --hand;
    }
  }
}

void Story::lift(int pit) {
  ++laps_;
  change(pit, -seeds_of(pit));
}

void Story::drop(int pit) {
  last_pit_ = point_of(pit);
  change(pit, 1);
}

void Story::take(int pit) {
  const int seeds = seeds_of(pit);
  taken_seeds_ += seeds;
  if (std::ranges::count(taken_pits_, point_of(pit)) == 0) taken_pits_.push_back(point_of(pit));
  if (has_stores_) state_.own += in_pit(store, seeds);
  change(pit, -seeds);
}

Point Story::point_of(int pit) const {
  return static_cast<Point>((pit + width_ * state_.actor) % (2 * width_));
}

void Story::change(int pit, int seeds) {
  row_of(pit) += in_pit(pit % width_, seeds);
  if (moments_.size() < most_moments) moments_.push_back({state_, point_of(pit)});
}

}  // namespace jeux::sowing

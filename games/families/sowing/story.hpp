#pragma once

#include <vector>

#include "games/families/sowing/rules.hpp"

namespace jeux::sowing {

/// One action played again seed by seed, to be shown or put into words. See `Unwatched`.
class Story {
 public:
  struct Moment {
    State state;
    Point focus;
  };

  Story(const Rules& rules, const State& before, Action action);

  /// An endless sowing is not followed to its end.
  static constexpr std::size_t most_moments = 400;
  const std::vector<Moment>& moments() const { return moments_; }
  /// The rows after the last seed and the captures, before any new round. The mover is still to
  /// act.
  const State& ending() const { return state_; }
  int laps() const { return laps_; }
  Point last_pit() const { return last_pit_; }
  /// Whether the sowing came round to the emptied pit and passed over it.
  bool skipped() const { return skipped_; }
  /// The pits that seeds were taken from, each once, and how many seeds in all.
  const std::vector<Point>& taken_pits() const { return taken_pits_; }
  int taken_seeds() const { return taken_seeds_; }

  void lap(int pit, int ring, bool skips);
  void lift(int pit);
  void drop(int pit);
  void take(int pit);

 private:
  Point point_of(int pit) const;
  Row& row_of(int pit) { return pit < width_ ? state_.own : state_.enemy; }
  int seeds_of(int pit) { return seeds_in(row_of(pit), pit % width_); }
  void change(int pit, int seeds);

  int width_;
  bool has_stores_;
  State state_;
  std::vector<Moment> moments_;
  std::vector<Point> taken_pits_;
  int taken_seeds_ = 0;
  int laps_ = 0;
  Point last_pit_ = no_point;
  bool skipped_ = false;
};

}  // namespace jeux::sowing

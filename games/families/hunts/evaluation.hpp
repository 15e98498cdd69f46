#pragma once

#include <algorithm>
#include <array>

#include "games/api/concepts.hpp"
#include "games/families/hunts/terrain.hpp"

namespace jeux::hunts {

/// What a position is worth, by hand and as inputs for learning.
class Evaluation {
 public:
  Evaluation(const Terrain& terrain, const Settings& settings, const State& start);

  Value for_chiefs(const Terrain& terrain, const State& state) const {
    return raw_value(terrain, state) - even_value_;
  }

  int input_count() const { return 4 * points_ + number_count * number_width; }

  template <class Add>
  void inputs(const Terrain& terrain, const State& state, Add add) const {
    for (const Point point : Points(state.chiefs)) add(point);
    for (const Point point : Points(state.men)) add(points_ + point);
    for (const Point point : Points(state.offenders)) add(2 * points_ + point);
    if (state.chain != no_point) add(3 * points_ + state.chain);
    const Freedom freedom = freedom_of(terrain, state);
    const std::array<int, number_count> numbers{
        terrain.men_left(state),
        state.in_hand,
        state.flown,
        freedom.steps,
        freedom.threats,
        freedom.trapped,
        freedom.room,
        count(state.men & (terrain.fortress | terrain.exits)),
        state.buried[0],
        state.buried[1],
        state.buried[2],
        state.buried[3]};
    for (int field = 0; field < number_count; ++field) {
      add(4 * points_ + field * number_width + std::min(numbers[field], number_width - 1));
    }
  }

 private:
  static constexpr int number_count = 12;
  static constexpr int number_width = 25;

  struct Freedom {
    int steps = 0;
    /// The captures within the chiefs' reach.
    int threats = 0;
    int trapped = 0;
    /// The empty points that they can walk to in three steps.
    int room = 0;
  };

  static Freedom freedom_of(const Terrain& terrain, const State& state) {
    Freedom freedom;
    Bits64 reach = 0;
    for (const Point chief : Points(state.chiefs)) {
      const Bits64 steps = terrain.steps(state, chief);
      const Bits64 landings = terrain.landings(state, chief);
      reach |= steps;
      freedom.steps += count(steps);
      freedom.threats += count(landings);
      freedom.trapped += (steps | landings) == 0 ? 1 : 0;
    }
    if (terrain.takes_pairs) {
      freedom.threats = count(terrain.any_way.middles(state.men, reach, state.men));
    }
    const Bits64 empty = terrain.empty(state);
    for (int step = 2; step <= 3; ++step) reach |= terrain.any_way.around(reach) & empty;
    freedom.room = count(reach);
    return freedom;
  }

  Value raw_value(const Terrain& terrain, const State& state) const {
    const int left = terrain.men_left(state);
    const bool chooses_pair =
        terrain.takes_pairs && state.chain != no_point && !contains(terrain.summit, state.chain);
    Value value = -man_value_ * (chooses_pair ? left - 2 : left) +
                  600 * (terrain.chiefs_left(state) - (state.offenders != 0 ? 1 : 0));
    const Freedom freedom = freedom_of(terrain, state);
    value += 8 * freedom.steps + 6 * freedom.room + 20 * std::min(freedom.threats, 3) -
             40 * freedom.trapped;
    if (terrain.fortress != 0) return value - siege(terrain, state);
    if (terrain.sanctuary != 0) value += shelter(terrain, state);
    // Many men want to close in; a few want to keep away, and are to be chased.
    const int pairs = std::max(count(state.chiefs) * count(state.men), 1);
    const int mean_distance = 16 * terrain.geometry.spread(state.chiefs, state.men) / pairs;
    return value + (left > few_men_ ? 3 * mean_distance : 96 - mean_distance);
  }

  /// How far the men have marched. The back of the fortress counts most, or its gate would clog.
  Value siege(const Terrain& terrain, const State& state) const {
    Value value = 15 * count(state.men & terrain.fortress);
    for (const Point man : Points(state.men)) value += march_[man];
    return value;
  }

  static Value shelter(const Terrain& terrain, const State& state) {
    const Value flight = state.flown == 0 ? 30 : 0;
    if ((state.chiefs & terrain.sanctuary) == 0) return flight;
    return flight - 25 * count(state.men & terrain.exits);
  }

  int points_;
  Value man_value_;
  int few_men_;
  std::array<Value, Geometry::max_points> march_{};
  Value even_value_ = 0;
};

}  // namespace jeux::hunts

#pragma once

// Four two-sided lots, sticks or cowries, and the turn that they drive: a throw, then one action.

#include <array>
#include <cstdint>

#include "games/api/concepts.hpp"

namespace jeux::race {

/// What a throw is worth, by the number of lots that fall with the counting side up.
using Lots = std::array<std::uint8_t, 5>;
inline constexpr Lots sticks{5, 1, 2, 3, 4};
/// The backs count.
inline constexpr Lots cowries{4, 1, 2, 3, 8};

inline constexpr int highest_throw = 8;
inline constexpr int total_weight = 16;
/// By the throw's worth. Sticks and cowries agree on every throw that both can give.
inline constexpr std::array<int, highest_throw + 1> throw_weights{0, 4, 6, 4, 1, 1, 0, 0, 1};

struct Turn {
  Seat seat = 0;
  /// 0 while the throw is due.
  std::uint8_t thrown = 0;

  Seat actor() const { return thrown == 0 ? chance_seat : seat; }

  /// For learning: the throw or, while it is due, who throws.
  int input() const { return thrown == 0 ? seat : max_seats - 1 + thrown; }
  static constexpr int input_count(int best_throw) { return max_seats + best_throw; }

  Step take_throw(Action outcome) {
    thrown = static_cast<std::uint8_t>(outcome.value());
    return {.ends_turn = false};
  }

  /// After the action for a throw.
  Step finish(bool throws_again, int seats = 2) {
    thrown = 0;
    if (!throws_again) seat = seat + 1 == seats ? 0 : seat + 1;
    return {.ends_turn = !throws_again};
  }
};

/// What the `Rules` of every race derive from. Their states have a `turn`.
class Thrower {
 public:
  explicit Thrower(const Lots& lots) : lots_(lots) {}

  const Lots& lots() const { return lots_; }

  template <class State>
  static Seat actor(const State& state) {
    return state.turn.actor();
  }

  template <class State>
  static int weight(const State& /*state*/, Action outcome) {
    return throw_weights[outcome.value()];
  }

 protected:
  /// In rising order.
  template <class Actions>
  void list_throws(Actions& actions) const {
    for (const unsigned worth : {1, 2, 3, 4}) actions.push(Action::chance(worth));
    actions.push(Action::chance(lots_ == sticks ? 5 : 8));
  }

 private:
  Lots lots_;
};

}  // namespace jeux::race

#pragma once

#include <cstdint>

#include "games/board/action.hpp"

namespace jeux {

/// Whether a game is over, who won, and why. `Outcome{}` is a game that goes on.
struct Outcome {
  /// A few words of English marked with `msgid`, such as "king escaped". Files keep them as is.
  const char* reason = nullptr;
  /// A bit for each winning seat; none in a draw or a failed solitaire.
  std::uint8_t winners = 0;

  static constexpr Outcome win(Seat seat, const char* reason) {
    return {reason, static_cast<std::uint8_t>(1U << seat)};
  }
  /// A win for a seat and the partner who sits across from it.
  static constexpr Outcome team_win(Seat seat, const char* reason) {
    return {reason, static_cast<std::uint8_t>(0b101U << (seat & 1U))};
  }
  static constexpr Outcome draw(const char* reason) { return {reason, 0}; }
  /// A two-seat game that goes to the larger count.
  static constexpr Outcome by_count(int first, int second, const char* reason) {
    return first == second ? draw(reason) : win(first > second ? 0 : 1, reason);
  }

  constexpr bool over() const { return reason != nullptr; }
  constexpr bool won_by(Seat seat) const { return (winners >> seat & 1U) != 0; }
};

}  // namespace jeux

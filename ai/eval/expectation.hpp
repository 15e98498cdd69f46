#pragma once

// A seat's expectation runs from 0 for a loss to 1 for a win. An evaluation is its log-odds.

#include <array>

#include "ai/eval/portable_math.hpp"
#include "games/api/concepts.hpp"

namespace jeux::ai::eval {

/// So that 400 is three wins for each loss.
inline constexpr float value_per_logit = 364.1F;

/// Where values are margins, what a lead of one is worth.
inline constexpr Value value_per_point = 80;

/// One for each seat.
using Expectations = std::array<float, max_seats>;

constexpr float expectation_of(float value) {
  return 1 / (1 + portable_exp(value * (-1 / value_per_logit)));
}

constexpr Value value_of(float expectation) {
  const float bounded = std::clamp(expectation, 1e-5F, 1 - 1e-5F);
  return static_cast<Value>(value_per_logit * portable_log(bounded / (1 - bounded)));
}

/// A draw is shared equally; a solitaire that is not won is lost.
constexpr Expectations expectations_of(Outcome end, int seats) {
  Expectations shares{};
  for (int seat = 0; seat < seats; ++seat) {
    if (end.won_by(seat)) shares[seat] = 1;
    if (end.winners == 0 && seats > 1) shares[seat] = 1 / static_cast<float>(seats);
  }
  return shares;
}

}  // namespace jeux::ai::eval

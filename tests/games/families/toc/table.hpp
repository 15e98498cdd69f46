#pragma once

#include <fmt/core.h>

#include "tests/support/trial.hpp"

namespace jeux::testing {

/// South is to play from a hand, among the squares of the four colours: "1,5 - 40 -".
inline Trial toc_with(std::string_view pieces, std::string_view hand,
                      std::string_view game = "toc") {
  return Trial(game, fmt::format("{} {} 2 2 2 - -,-,-,- 0,0,0,0 0 1 play", pieces, hand));
}

/// South is dealt A 2 3 4, West 5 6 8 9, North 10 J Q K and East 7 7 JK A.
inline constexpr std::string_view first_deal = "@5 @10 @7 @A @6 @J @7 @2 @8 @Q @JK @3 @9 @K @A @4";

/// The history as one viewer knows it.
inline std::string seen_tokens(const Trial& trial, Seat viewer) {
  Words tokens;
  for (const Action action : trial.position().history_seen_by(viewer)) {
    tokens.push_back(trial.game().token(action));
  }
  return join(tokens, " ");
}

}  // namespace jeux::testing

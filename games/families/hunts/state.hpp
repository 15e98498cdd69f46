#pragma once

#include <array>
#include <cstdint>

#include "games/board/bits.hpp"
#include "games/families/hunts/settings.hpp"

namespace jeux::hunts {

struct State {
  Bits64 chiefs = 0;
  /// A pile counts here as its top man.
  Bits64 men = 0;
  /// The chiefs whom the men may huff.
  Bits64 offenders = 0;
  /// The men under the top of each pile.
  std::array<std::uint8_t, max_piles> buried{};
  std::uint8_t in_hand = 0;
  /// The chief whose turn goes on: to jump again, to fly, or to choose a pair.
  Point chain = no_point;
  std::uint8_t flown = 0;
  Seat actor = 0;

  int buried_men() const { return buried[0] + buried[1] + buried[2] + buried[3]; }
};

}  // namespace jeux::hunts

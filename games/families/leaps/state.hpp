#pragma once

#include <array>
#include <cstdint>

#include "games/board/bits.hpp"

namespace jeux::leaps {

struct State {
  /// By seat, kings included.
  std::array<Bits64, 2> pieces{};
  /// The pieces that have neglected a capture: the mover's during a chain, and else the enemy's.
  Bits64 offenders = 0;
  std::uint16_t kings = 0;
  std::array<std::uint8_t, 2> in_hand{};
  /// The piece that has jumped, while its turn goes on.
  Point chain = no_point;
  /// 1 while the second capture of a jump is due.
  std::uint8_t removing = 0;
  Seat actor = 0;
  std::uint8_t padding = 0;

  Bits64 own() const { return pieces[actor]; }
  Bits64 enemy() const { return pieces[opponent(actor)]; }
  Bits64 occupied() const { return pieces[0] | pieces[1]; }
  bool is_king(Point point) const { return contains(Bits64{kings}, point); }
  /// On the board and in hand.
  int army(Seat seat) const { return count(pieces[seat]) + in_hand[seat]; }
};

}  // namespace jeux::leaps

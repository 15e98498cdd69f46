#pragma once

#include <bitset>
#include <string_view>

#include "base/spelling.hpp"
#include "games/api/game.hpp"

namespace jeux::controller {

using Seats = std::bitset<max_seats>;

inline Seats only(Seat seat) {
  return Seats().set(seat);
}
Seats all_seats(const Game& game);
/// Names or numbers parted by commas, "all" or "none". Throws a UsageError.
Seats read_seats(const Game& game, std::string_view text);
/// The lowest seat of the set, or `no_seat`.
Seat first_seat(Seats seats);
Words seat_names(const Game& game, Seats seats);
/// "Black", or "North, South".
Translated seat_list(const Game& game, Seats seats);
/// What a seat does, from a text marked with `msgid` whose `{}` is that seat.
Translated seat_sentence(const Game& game, Seat seat, std::string_view english);
/// "The computer plays Black."
Translated seating_sentence(const Game& game, Seats people);
/// Each seat hands its role to the next.
Seats rotated(const Game& game, Seats seats);

/// The selection with the variant that seats so many. Throws a UsageError.
Selection with_players(const Selection& selection, int players);

}  // namespace jeux::controller

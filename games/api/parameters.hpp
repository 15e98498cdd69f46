#pragma once

// The numbers that the rules of several families have.

#include "games/api/concepts.hpp"
#include "games/api/entry.hpp"

namespace jeux {

/// "captures", from 1.
Parameter captures_to_win(int usual, int most);
/// "pieces".
Parameter pieces_a_side(int least, int usual, int most);
/// Adds "quiet" and "repetitions", but for a limit that does not apply.
Parameters with_stall_limits(Parameters others, StallLimits usual = {});
/// As those two have them.
StallLimits stall_limits_of(const Selection& selection);

/// The paragraph on the referee's usual ends, for a game where only a capture is progress.
inline constexpr const char* ends_rule = msgid(
    "A side that cannot move loses. The game is drawn when a position comes up for the third "
    "time, or after 100 turns without a capture.");

}  // namespace jeux

#include "games/families/leaps/movement.hpp"

namespace jeux::leaps {

Movement::Movement(const Board& board, const Settings& settings, int pieces_at_start)
    : step_ban_(settings.retreat_ban == RetreatBan::None ? -1
                                                         : pieces_at_start - captures_before_ban),
      jump_ban_(settings.retreat_ban == RetreatBan::All ? step_ban_ : -1),
      over_friends_(settings.over_friends),
      free_(board),
      forward_{
          Strides(board, [&](Point from, Point to) { return board.row(to) >= board.row(from); }),
          Strides(board, [&](Point from, Point to) { return board.row(to) <= board.row(from); })},
      geometry_(board) {}

}  // namespace jeux::leaps

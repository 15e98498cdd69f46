#include "games/families/leaps/evaluation.hpp"

namespace jeux::leaps {

Evaluation::Evaluation(const Board& board, const Settings& settings)
    : points_(board.size()), counted_(settings.counted) {
  if (settings.retreat_ban == RetreatBan::None) return;
  const int last_row = board.rows() - 1;
  for (const Seat seat : {0, 1}) {
    const auto advance = [&](Point point) {
      return seat == 0 ? board.row(point) : last_row - board.row(point);
    };
    for (int point = 0; point < points_; ++point) {
      if (advance(point) == 0) home_row_[seat] |= bit<Bits64>(point);
      if (2 * advance(point) < last_row) home_half_[seat] |= bit<Bits64>(point);
      for (int other = 0; other < points_; ++other) {
        if (advance(other) < advance(point)) behind_[seat][point] |= bit<Bits64>(other);
      }
    }
  }
}

}  // namespace jeux::leaps

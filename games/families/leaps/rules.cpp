#include "games/families/leaps/rules.hpp"

namespace jeux::leaps {
namespace {

/// White's points, and Black's. Half a turn of these boards reverses the numbers of their points.
std::array<Bits64, 2> for_both_seats(const Board& board, std::string_view white_points) {
  std::array<Bits64, 2> sets{};
  for (const Point point : board.points(white_points)) {
    sets[0] |= bit<Bits64>(point);
    sets[1] |= bit<Bits64>(board.size() - 1 - point);
  }
  return sets;
}

}  // namespace

Rules::Rules(const Board& board, const Settings& settings)
    : settings_(settings),
      forced_(settings.duty != Duty::None && !settings.huff),
      start_{.pieces = for_both_seats(board, settings.white_start)},
      crowns_(for_both_seats(board, settings.white_crowns)),
      movement_(board, settings, count(start_.occupied())),
      evaluation_(board, settings) {
  start_.in_hand.fill(settings.in_hand);
}

}  // namespace jeux::leaps

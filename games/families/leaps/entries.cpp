#include "games/families/leaps/entries.hpp"

#include "games/families/leaps/game.hpp"

namespace jeux::leaps {

std::shared_ptr<Game> make_leap_game(const Selection& selection, const Board& board,
                                     const BoardPlan& plan, Settings settings) {
  const auto on_board = static_cast<int>(board.points(settings.white_start).size());
  settings.beaten_at = on_board + settings.in_hand - selection.number("captures");
  settings.stall = stall_limits_of(selection);
  return std::make_shared<LeapGame>(Setup{selection, board, white_then_black(), plan}, settings);
}

Parameters army_parameters(int army) {
  return with_stall_limits({captures_to_win(army, army)});
}

RetreatBan retreat_ban_of(const Selection& selection) {
  if (selection.has("standard")) return RetreatBan::None;
  return selection.has("back-captures") ? RetreatBan::Steps : RetreatBan::All;
}

std::vector<Entry> entries() {
  return {alquerque(), mughal_pathan(), awithlaknannai(), felli(), yote(), nei_pat_kono()};
}

}  // namespace jeux::leaps

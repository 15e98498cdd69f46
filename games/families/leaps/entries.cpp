#include "games/families/leaps/entries.hpp"

#include "games/families/leaps/game.hpp"

namespace jeux::leaps {

std::shared_ptr<Game> make_leap_game(const Selection& selection, const Board& board,
                                     const BoardPlan& plan, const Settings& settings) {
  return std::make_shared<LeapGame>(Setup{selection, board, white_then_black(), plan}, settings);
}

RetreatBan retreat_ban_of(const Selection& selection) {
  if (selection.has("standard")) return RetreatBan::None;
  return selection.has("back-captures") ? RetreatBan::Steps : RetreatBan::All;
}

std::vector<Entry> entries() {
  return {alquerque(), mughal_pathan(), awithlaknannai(), felli(), yote(), nei_pat_kono()};
}

}  // namespace jeux::leaps

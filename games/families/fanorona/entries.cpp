#include "games/api/parameters.hpp"
#include "games/families/fanorona/game.hpp"

namespace jeux::fanorona {
namespace {

std::shared_ptr<Game> make_fanorona(const Selection& selection) {
  const Board board = Board::grid(9, 5, Diagonals::Alternate);
  return std::make_shared<FanoronaGame>(
      Setup{selection, board, white_then_black(),
            BoardPlan::of_lines(board, {Look::Wood, 0xc08e5a, Look::Zigzag})},
      Settings{.free_choice = selection.has("standard"),
               .beaten_at = Rules::army - selection.number("captures"),
               .stall = stall_limits_of(selection)});
}

}  // namespace

std::vector<Entry> entries() {
  return {{
      .id = "fanorona",
      .name = msgid("Fanorona"),
      .aliases = {"fanoron-tsivy"},
      .origin = msgid("Madagascar"),
      .category = Category::Battle,
      .summary = msgid("Sweep away whole lines of enemies by stepping towards them, or away."),
      .aim = msgid("Take all of the enemy's pieces, or leave them with no move."),
      .rules = {msgid("White starts. A piece steps along a line to the next point, if it is empty, "
                      "in any direction. Nothing jumps."),
                msgid("A step that ends face to face with an enemy, on the line of the step, takes "
                      "it by approach. A step straight away from an enemy next to you takes it by "
                      "withdrawal. Either way, all the enemies in an unbroken line behind it go "
                      "too. A step that could do both takes only the longer line; if they are "
                      "equal, you choose."),
                msgid("If you can capture, you must. The same piece may then capture again, as "
                      "often as it can, or stop. It must change direction each time, and may not "
                      "come back to a point where it has stood in this turn."),
                ends_rule},
      .notation = msgid("Type the step, then A for approach or W for withdrawal: e2-e3A, d3-e3W. "
                        "The letter may be left out when only one fits. Type stop to end a chain."),
      .readings = msgid("The usual rules do not impose the longer line: that is the variant "
                        "standard, where best play is known to draw. Chains are allowed from the "
                        "first turn, and the return game with a handicap, the vela, is left out."),
      .variants = {{"standard",
                    msgid("A step that could capture both ways may take either line.")}},
      .slight_variants = {"standard"},
      .parameters =
          [](const Selection&) {
            return with_stall_limits({captures_to_win(Rules::army, Rules::army)});
          },
      .opening_actions = 2,
      .make = make_fanorona,
  }};
}

}  // namespace jeux::fanorona

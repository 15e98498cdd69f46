#include "games/api/parameters.hpp"
#include "games/families/hasami_shogi/game.hpp"

namespace jeux::hasami_shogi {
namespace {

std::shared_ptr<Game> make_hasami_shogi(const Selection& selection) {
  const bool standard = selection.has("standard");
  const Settings settings{.middle_rows = selection.has("middle-rows"),
                          .horizontal_fives = !selection.has("no-horizontal"),
                          .diagonal_fives = !standard,
                          .slides = standard,
                          .takes_lines = standard,
                          .beaten_at = Rules::pieces_each - selection.number("captures"),
                          .stall = stall_limits_of(selection)};
  const Board board = Board::grid(side, side, Diagonals::None, Symmetries::LeftRight);
  BoardPlan plan = BoardPlan::of_squares(board, {Look::Wood, 0xdfb65c});
  for (const Seat seat : {0, 1})
    plan.assign(points_in(Rules::start().pieces[seat]), Role::Camp, seat);
  return std::make_shared<HasamiShogiGame>(Setup{selection, board, black_then_white(), plan},
                                           settings);
}

}  // namespace

std::vector<Entry> entries() {
  return {{
      .id = "hasami-shogi",
      .name = msgid("Hasami Shogi"),
      .aliases = {"hasami", "dai-hasami-shogi"},
      .origin = msgid("Japan"),
      .category = Category::Arrangement,
      .summary = msgid("March out to make five in a line, and trap enemies between two."),
      .aim = msgid("Put five of your pieces side by side on a row, a column or a diagonal, with "
                   "none of the five on your own two starting rows."),
      .rules = {msgid("Black starts. A piece steps to the next square along its row or column. Or "
                      "it jumps over one neighbour, of either colour, to the empty square just "
                      "beyond. A jump takes nothing by itself, and there is only one in a turn."),
                msgid("You take an enemy piece by arriving so that it stands alone between two of "
                      "yours, in a row or a column. One move can take in several directions. A "
                      "piece in a corner is taken when you close its two sides. It is safe to move "
                      "between two enemies yourself."),
                msgid("You also win when your opponent is down to four pieces, or cannot move. The "
                      "game is drawn when a position comes up for the third time, or after 100 "
                      "turns without a capture.")},
      .notation = msgid("Type the square that the piece leaves and the one that it reaches: e2-e3 "
                        "for a step, e1-e3 for a jump."),
      .readings = msgid("This is the five-in-a-row form, Dai Hasami Shogi, with short steps; the "
                        "usual rules are the variant 'standard'. Only your own starting rows are "
                        "barred to your five, and six in a line win too."),
      .variants = {{msgid("middle-rows"), msgid("All five pieces must stand on rows 3 to 7.")},
                   {msgid("no-horizontal"), msgid("Five along a row do not win.")},
                   {"standard", msgid("The usual rules. A piece slides over any number of empty "
                                      "squares. A whole unbroken line of enemies is taken between "
                                      "two pieces. Five on a diagonal do not win.")}},
      .parameters = [](const Selection&) { return with_stall_limits({captures_to_win(14, 14)}); },
      .make = make_hasami_shogi,
  }};
}

}  // namespace jeux::hasami_shogi

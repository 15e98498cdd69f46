#include "games/api/parameters.hpp"
#include "games/families/seega/game.hpp"

namespace jeux::seega {
namespace {

std::shared_ptr<Game> make_seega(const Selection& selection) {
  const Board board = Board::grid(side, side);
  BoardPlan plan = BoardPlan::of_squares(board, {Look::Sand, 0xcbb49a});
  plan.assign({refuge}, Role::Refuge);
  return std::make_shared<SeegaGame>(
      Setup{selection, board, white_then_black(), plan},
      Settings{.in_pairs = selection.has("pairs"),
               .beaten_at = Rules::pieces_each - selection.number("captures"),
               .stall = stall_limits_of(selection)});
}

}  // namespace

std::vector<Entry> entries() {
  return {{
      .id = "seega",
      .name = msgid("Seega"),
      .aliases = {"siga", "seeja"},
      .origin = msgid("Egypt"),
      .category = Category::Battle,
      .summary = msgid("Fill the board, then trap enemy pieces between two of your own."),
      .aim = msgid("Take all your opponent's pieces, for a great victory; or have more pieces when "
                   "play can go no further, for a small one."),
      .rules = {msgid("Each side has twelve pieces. White first, take turns to put one on any "
                      "empty square but the centre, which is the refuge. Nothing is taken yet."),
                msgid("Black, who placed last, moves first. A piece steps to the next square along "
                      "its row or column, which must be empty."),
                msgid(
                    "You take an enemy piece by stepping so that it stands between that piece of "
                    "yours and another, in a row or a column. One step can take up to three. It is "
                    "safe to step between two enemies, and a piece on the refuge is never taken."),
                msgid("You must take if you can. If the same piece can then take with another "
                      "step, it must go on."),
                msgid("A side that cannot move loses if it has fewer pieces, and otherwise passes. "
                      "When a position comes up for the third time, or after 100 turns without a "
                      "capture, the side with more pieces wins; equal numbers draw.")},
      .notation = msgid("Type a square to place a piece (b2), or two squares to move one (c2-c3). "
                        "A chain of captures can go on one line: c2-c3-d3."),
      .readings =
          msgid("Pieces are placed one at a time; the usual way is the variant 'pairs'. Counting "
                "the pieces when play stalls stands in for the traditional win behind a barrier."),
      .variants = {{msgid("pairs"), msgid("Each side places two pieces in a turn.")}},
      .slight_variants = {"pairs"},
      .parameters = [](const Selection&) { return with_stall_limits({captures_to_win(12, 12)}); },
      .opening_actions = 4,
      .make = make_seega,
  }};
}

}  // namespace jeux::seega

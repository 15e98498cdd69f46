#include "games/families/leaps/entries.hpp"

namespace jeux::leaps {
namespace {

Parameters yote_parameters(const Selection& selection) {
  const Parameter pieces = pieces_a_side(4, 12, 14);
  const int army = selection.given(pieces.id).value_or(pieces.usual);
  return with_stall_limits({pieces, captures_to_win(army, army)});
}

std::shared_ptr<Game> make_yote(const Selection& selection) {
  const bool standard = selection.has("standard");
  const Board board = Board::grid(6, 5);
  return make_leap_game(selection, board, BoardPlan::of_squares(board, {Look::Sand, 0xc8925c}),
                        {.in_hand = selection.number("pieces"),
                         .chains = !standard,
                         .second_capture = true,
                         .drawn_at = standard ? 3 : 0,
                         .counted = selection.has("count")});
}

}  // namespace

Entry yote() {
  return {
      .id = "yote",
      .name = msgid("Yote"),
      .aliases = {},
      .origin = msgid("West Africa"),
      .category = Category::Battle,
      .summary = msgid("Bring in your pieces when you like; each jump takes a second enemy too."),
      .aim = msgid("Leave the enemy with no piece, on the board or in hand."),
      .rules = {msgid("Each side has twelve pieces in hand, and White starts. On your turn, put a "
                      "piece in any empty hole, or move one to the next hole in its row or column. "
                      "You may move while you still have pieces in hand."),
                msgid("Or capture, though you never have to: jump over an enemy next to you, in a "
                      "row or a column, into the empty hole behind. Then take off a second enemy "
                      "piece, from anywhere on the board. Pieces in hand are safe."),
                msgid("If the piece that jumped can then jump again, it may do so or stop. Every "
                      "jump earns its second capture, which may clear the way for the next."),
                msgid("A side that cannot play loses. The game is drawn when a position comes up "
                      "for the third time, or after 100 turns in which no piece is put down or "
                      "taken.")},
      .notation = msgid("Type c3 to put down a piece, c3-c4 to move, c3-e3 to jump and xa5 for the "
                        "second capture, or both at once: c3-e3xa5. Type stop to end a chain."),
      .readings = msgid("The second capture is compulsory, and comes before the next jump. A "
                        "blocked side loses, where some players count the pieces instead."),
      .variants =
          {{"standard", msgid("There are no chains, and the game is drawn when neither "
                              "side has more than three pieces.")},
           {.id = msgid("count"),
            .summary =
                msgid("Repetition or 100 quiet turns give the game to the side with more pieces, on"
                      " the board and in hand together. Equal numbers draw, and so does the ending "
                      "of the variant standard."),
            .house_rule = true}},
      .slight_variants = {"count"},
      .parameters = yote_parameters,
      .opening_actions = 2,
      .make = make_yote,
  };
}

}  // namespace jeux::leaps

#include "games/families/leaps/entries.hpp"

namespace jeux::leaps {
namespace {

Parameters nei_pat_kono_parameters(const Selection& selection) {
  return with_stall_limits({captures_to_win(selection.has("standard") ? 7 : 8, 8)});
}

std::shared_ptr<Game> make_nei_pat_kono(const Selection& selection) {
  const Board board = Board::grid(4, 4);
  return make_leap_game(
      selection, board, BoardPlan::of_lines(board, {Look::Clay, 0x9dbba8, Look::Fillet}),
      {.white_start = "a1 b1 c1 d1 a2 b2 c2 d2", .chains = false, .over_friends = true});
}

}  // namespace

Entry nei_pat_kono() {
  return {
      .id = "nei-pat-kono",
      .name = msgid("Four Field Kono"),
      .aliases = {"four-field-kono"},
      .origin = msgid("Korea"),
      .category = Category::Battle,
      .summary = msgid("On a full board, leap over a friend to land on an enemy."),
      .aim = take_all_aim,
      .rules = {msgid("White starts. A piece steps to the next point of its row or column, if it "
                      "is empty."),
                msgid("To capture, jump over one of your own pieces next to you and land on the "
                      "enemy just behind it, in the same row or column. There is no other jump and "
                      "no chain. You never have to capture, but the board is full at first, so "
                      "the game opens with one."),
                ends_rule},
      .notation = msgid("Type the point that the piece leaves and the one that it reaches: a1-a3."),
      .readings =
          msgid("A lone piece can never capture, but here it plays on and may reach a draw."),
      .variants = {{.id = "standard",
                    .summary = msgid("A side that is down to one piece loses."),
                    .sets = "captures"}},
      .slight_variants = {"standard"},
      .parameters = nei_pat_kono_parameters,
      .opening_actions = 2,
      .make = make_nei_pat_kono,
  };
}

}  // namespace jeux::leaps

#include "games/api/parameters.hpp"
#include "games/families/surakarta/game.hpp"

namespace jeux::surakarta {
namespace {

/// The grid, and round each corner two loops that join a column to a row.
BoardPlan looped_plan(const Board& board) {
  BoardPlan plan = BoardPlan::of_lines(board, {Look::Cloth, 0x4f6496, Look::Beads});
  plan.segments.clear();
  for (const Line& line : board.lines()) {
    const Point first = line.front();
    const int inward = std::max(board.row(first), board.column(first));
    plan.segments.push_back(
        {plan.sites[first].at, plan.sites[line.back()].at, std::min(inward, side - 1 - inward)});
  }
  double start = 0;
  for (const Point corner : board.points("f1 a1 a6 f6")) {
    for (const int circuit : {1, 2}) {
      plan.arcs.push_back(
          {plan.sites[corner].at, circuit * BoardPlan::line_pitch, start, 0.75, circuit});
    }
    start += 0.25;
  }
  plan.add_coordinates(board);
  return plan;
}

std::shared_ptr<Game> make_surakarta(const Selection& selection) {
  const Board board = Board::grid(side, side);
  return std::make_shared<SurakartaGame>(
      Setup{selection, board, white_then_black(), looped_plan(board)},
      Settings{.one_loop = selection.has("one-loop"),
               .standard = selection.has("standard"),
               .beaten_at = Rules::army - selection.number("captures"),
               .stall = stall_limits_of(selection)});
}

}  // namespace

std::vector<Entry> entries() {
  return {{
      .id = "surakarta",
      .name = msgid("Surakarta"),
      .aliases = {"roundabouts", "permainan"},
      .origin = msgid("Java, Indonesia"),
      .category = Category::Battle,
      .summary = msgid("Strike from afar, by swinging round the loops at the corners."),
      .aim = msgid("Take all twelve enemy pieces."),
      .rules = {msgid("White starts. On your turn, either step or capture. A step takes a piece to "
                      "an empty point next to it, in any of the eight directions."),
                msgid("To capture, a piece runs along the lines, straight on at every crossing and "
                      "round each loop that it comes to, until it meets another piece. If that is "
                      "an enemy, and the run has gone round at least one loop, the enemy is taken "
                      "and your piece stands in its place. A run may cross its own starting point. "
                      "You never have to capture."),
                msgid("The four small loops make one circuit, and the four large ones another. The "
                      "corner points are on neither, so a piece there is safe but harmless."),
                ends_rule},
      .notation = msgid("Type the point that the piece leaves and the one that it reaches, for a "
                        "step or a capture alike: b2-c3."),
      .readings = msgid("A last piece can hide in a corner, so the limits that draw the game are "
                        "needed, though they are not traditional."),
      .variants = {{msgid("one-loop"), msgid("A capture must go round exactly one loop.")},
                   {"standard", msgid("A game stopped by repetition or by 100 quiet turns goes to "
                                      "the side with more pieces.")}},
      .parameters =
          [](const Selection&) {
            return with_stall_limits({captures_to_win(Rules::army, Rules::army)});
          },
      .opening_actions = 2,
      .make = make_surakarta,
  }};
}

}  // namespace jeux::surakarta

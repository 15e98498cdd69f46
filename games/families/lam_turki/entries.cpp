#include "games/api/parameters.hpp"
#include "games/families/lam_turki/game.hpp"

namespace jeux::lam_turki {
namespace {

/// The names of the points are not in columns on a true star, so each is written beside its point.
BoardPlan pentagram_plan(const Board& board) {
  BoardPlan plan{.look = {Look::Stone, 0x7a5c84, Look::Beads}};
  Region star{.role = Role::Shaded};
  // Tips and notches alternate. In a regular star, the notches are at 0.382 of the radius.
  int tenths = 0;
  for (const Point point : board.points("c5 d4 e4 d3 d1 c2 b1 b3 a4 b4")) {
    const double radius = tenths % 2 == 0 ? 3.6 : 3.6 * 0.381966;
    const double turn = tenths++ / 10.0;
    star.outline.push_back(plan.put(point, {polar(radius, turn)}).at);
    plan.captions.push_back({polar(radius + 0.85, turn), board.name(point)});
  }
  plan.regions = {star};
  for (const Line& line : board.lines()) plan.join(line);
  plan.cells = {{4, 18}, {40, 18}, {22, 12}, {13, 9}, {31, 9},
                {4, 6},  {16, 6},  {28, 6},  {40, 6}, {22, 0}};
  return plan;
}

std::shared_ptr<Game> make_lam_turki(const Selection& selection) {
  const Board board =
      Board::from_lines("a4 b4 d4 e4, a4 b3 c2 d1, e4 d3 c2 b1, c5 b4 b3 b1, c5 d4 d3 d1");
  return std::make_shared<LamTurkiGame>(
      Setup{selection, board, {{msgid("player"), Colour::White}}, pentagram_plan(board)},
      !selection.has("free"), selection.number("captures"));
}

}  // namespace

std::vector<Entry> entries() {
  return {{
      .id = "lam-turki",
      .name = msgid("Lam Turki"),
      .aliases = {"pentalpha"},
      .origin = msgid("India"),
      .category = Category::Arrangement,
      .summary = msgid("A solitaire: leap nine pieces onto a star, then leap all but one off."),
      .aim = msgid("Place nine pieces on the ten points of the star, then take them off until only "
                   "one is left."),
      .rules = {msgid("Every move is a leap: from a point, over the next one, to the one after, "
                      "along one of the star's five straight lines."),
                msgid("To place a piece, choose a leap whose start and end are both empty; the "
                      "point between may be empty or not. The new piece goes on the end. After the "
                      "first, each piece must end where the one before it started."),
                msgid("When all nine are placed, make any piece leap over another to an empty "
                      "point. The piece passed over is taken off."),
                msgid("You win with one piece left, on any point. You lose if you run out of leaps "
                      "before that. Whichever way the nine were placed, a win is possible.")},
      .notation = msgid("Type the start and the end of a leap, whether it places or takes: c5-b3."),
      .readings =
          msgid("Ending each piece where the last one started is a rule here, so placing cannot "
                "fail. Usually it is the secret to be found, as in the variant 'free'."),
      .variants = {{msgid("free"),
                    msgid("Each piece may be placed by any leap between two empty points. "
                          "You lose if none is left while you still hold a piece.")}},
      .parameters = [](const Selection&) { return Parameters{captures_to_win(8, 8)}; },
      .make = make_lam_turki,
  }};
}

}  // namespace jeux::lam_turki

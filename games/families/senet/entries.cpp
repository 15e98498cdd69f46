#include "games/api/parameters.hpp"
#include "games/families/senet/game.hpp"
#include "games/notation/wording.hpp"

namespace jeux::senet {
namespace {

/// Three rows of ten, walked as a reversed S, and the way out below the last square.
BoardPlan winding_plan(const Board& board, bool kendall) {
  constexpr double side = 1.3;
  BoardPlan plan{.look = {Look::Clay, 0x2c7a7a, Look::Teeth}};
  Line path = board.lines().front();
  for (const Point point : path) {
    const int row = point / 10;
    const int column = row == 1 ? 9 - point % 10 : point % 10;
    plan.put(point, {{side * column, side * row},
                     Form::Square,
                     {side, side},
                     point % 2 == 0 ? Role::Plain : Role::Shaded,
                     no_seat,
                     board.name(point)});
  }
  plan.put(off, {{8 * side, 3.25 * side},
                 Form::Tray,
                 {3 * side, 1.1},
                 Role::Home,
                 no_seat,
                 shown_point(board, off)});
  plan.assign({halt}, Role::Halt);
  plan.assign({water}, Role::Water);
  if (kendall) plan.assign({rebirth}, Role::Start);
  path.push_back(off);
  plan.tracks = {{path}};
  return plan;
}

std::shared_ptr<Game> make_senet(const Selection& selection) {
  Board board = Board::numbered(square_count);
  board.add_place("off");
  return std::make_shared<SenetGame>(
      Setup{selection, board, white_then_black(), winding_plan(board, selection.has("kendall"))},
      selection.has("kendall"), selection.number("pieces"));
}

}  // namespace

std::vector<Entry> entries() {
  return {{
      .id = "senet",
      .name = msgid("Senet"),
      .aliases = {"senat", "senit"},
      .origin = msgid("Ancient Egypt"),
      .category = Category::Chance,
      .summary = msgid("The pharaohs' race: jostle along thirty squares, and mind the water."),
      .aim = msgid("Be the first to bring your seven pieces along the track and off the board."),
      .rules = {msgid("White starts. Throw the four sticks: they are worth the number of white "
                      "faces, or 5 if none shows. Move one piece forward by the whole throw, over "
                      "any others. You must move if you can; if not, you pass. After a 1 or a 5 "
                      "you throw again."),
                msgid("You cannot land on your own piece. If you land on an enemy, the two change "
                      "places. But a piece is protected, and cannot be landed on, while one of its "
                      "own colour stands on the square just ahead."),
                msgid("Every piece must stop on square 26. A throw that is too large counts up to "
                      "26 and then backwards: from 24, a 5 ends on 23. The way out works likewise, "
                      "as a 31st square. A count that comes back to its own square is no move."),
                msgid("Square 27 is the water. A piece that lands there starts again from the "
                      "first empty square of the track.")},
      .notation = msgid("Type the square left and the square where the count ends: 12-15, or "
                        "28-off to leave the board. The first square alone is enough."),
      .readings = msgid("No ancient rules survive, so these are a reconstruction. Turning back "
                        "makes a long game, often over 200 turns; 'kendall' is the form that most "
                        "modern sets use."),
      .variants = {{"kendall",
                    msgid("Nothing turns back: 26 and the way out take an exact throw, and from "
                          "28, 29 or 30 a piece can only leave. A neighbour on either side "
                          "protects, and three enemies in a row cannot be passed. The water sends "
                          "a piece to 15, or the nearest empty square before it. A 4 also gives "
                          "another throw.")}},
      .parameters =
          [](const Selection&) { return Parameters{pieces_a_side(1, piece_count, piece_count)}; },
      .make = make_senet,
  }};
}

}  // namespace jeux::senet

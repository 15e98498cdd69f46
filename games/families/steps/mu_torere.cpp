#include "games/families/steps/game.hpp"

namespace jeux::steps {
namespace {

/// An eight-pointed star, whose outline joins each tip to the next through a notch.
Layout star_layout(const Board& board) {
  struct Tip {
    const char* name;
    Cell cell;
    Cell caption;
    Cell next_notch;
  };
  constexpr std::array<Tip, 8> tips{{{"b3", {0, -9}, {3, -9}, {6, -6}},
                                     {"c3", {12, -6}, {15, -6}, {12, -3}},
                                     {"c2", {18, 0}, {21, 0}, {12, 3}},
                                     {"c1", {12, 6}, {15, 6}, {6, 6}},
                                     {"b1", {0, 9}, {3, 9}, {-6, 6}},
                                     {"a1", {-12, 6}, {-16, 6}, {-12, 3}},
                                     {"a2", {-18, 0}, {-22, 0}, {-12, -3}},
                                     {"a3", {-12, -6}, {-16, -6}, {-6, -6}}}};
  Layout layout;
  layout.add_site(board.point("b2"), {0, 0}).mark = Mark::Star;
  layout.captions.push_back({{5, -1}, "b2"});
  layout.pin({0, 0}, 0, 0);
  Stroke outline{{tips.back().next_notch}};
  for (const Tip& tip : tips) {
    layout.add_site(board.point(tip.name), {tip.cell.x, tip.cell.y});
    layout.captions.push_back({tip.caption, tip.name});
    layout.strokes.push_back({{{0, 0}, tip.cell}});
    outline.path.insert(outline.path.end(), {tip.cell, tip.next_notch});
    const double eighths = &tip - tips.data();
    layout.pin_on_circle(tip.cell, 18, eighths / 8);
    layout.pin_on_circle(tip.next_notch, 11, (eighths + 0.5) / 8);
  }
  layout.strokes.push_back(outline);
  layout.shift({22, 9});
  return layout;
}

std::shared_ptr<Game> make_mu_torere(const Selection& selection) {
  const Board board = Board::grid(3, 3, Diagonals::Alternate);
  const Settings settings{.homes = {set_of<Bits32>(board.points("a2 a3 b3 c3")),
                                    set_of<Bits32>(board.points("c2 c1 b1 a1"))},
                          .hub = bit<Bits32>(board.point("b2"))};
  return std::make_shared<StepsGame>(
      Setup{selection, board, star_layout(board), black_then_white()}, settings);
}

}  // namespace

Entry mu_torere_entry() {
  return {
      .id = "mu-torere",
      .name = msgid("Mu Torere"),
      .aliases = {"mutorere"},
      .origin = msgid("New Zealand"),
      .category = Category::Arrangement,
      .summary = msgid("Four pieces each on a star with one free point: leave the other no move."),
      .aim = msgid("Block your opponent, so that none of their pieces can move."),
      .rules = {msgid("The star has eight tips and a centre, the putahi. Only one point is ever "
                      "empty. Black starts, and a turn is to move one of your pieces to that "
                      "point. Nothing jumps and nothing is taken."),
                msgid("A piece may go from a tip to the next tip on either side, or from the "
                      "putahi to any tip. It may go from a tip to the putahi only if an enemy "
                      "piece stands on one of the two tips next to it."),
                msgid("The game is drawn when a position comes up for the third time, or after 100 "
                      "turns. Neither side can win unless the other makes a mistake.")},
      .notation = msgid("Type the point that the piece leaves and the one that it reaches: a2-b2."),
      .readings = msgid("Some players restrict the move to the putahi in the first turns only. "
                        "Here the restriction holds all through the game."),
      .make = make_mu_torere,
  };
}

}  // namespace jeux::steps

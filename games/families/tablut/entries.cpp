#include "games/api/parameters.hpp"
#include "games/families/tablut/foreign.hpp"
#include "games/families/tablut/game.hpp"

namespace jeux::tablut {
namespace {

Parameters tablut_parameters(const Selection& selection) {
  return with_stall_limits({}, selection.has("ashton")
                                   ? StallLimits{.quiet_turns = 0, .occurrences = 2}
                                   : StallLimits{});
}

std::shared_ptr<Game> make_tablut(const Selection& selection) {
  const Settings settings{
      .slow_king = selection.has("slow-king"),
      .unarmed_king = selection.has("unarmed-king"),
      .tuichu_wins = selection.has("tuichu-wins"),
      .linnaeus = selection.has("linnaeus"),
      .ashton = selection.has("ashton"),
      .black_starts = selection.has("linnaeus") && !selection.has("defenders-first"),
      .stall = stall_limits_of(selection)};
  const Board board = Board::grid(side, side);
  BoardPlan plan = BoardPlan::of_squares(board, {Look::Leather, 0xb8925c, Look::Stitches});
  plan.assign({throne}, Role::Throne);
  if (settings.ashton) plan.assign(points_in(all_camps), Role::Camp);
  std::vector<SeatInfo> seats{
      {msgid("white"), Colour::White, {msgid("swedes"), msgid("defenders")}},
      {msgid("black"), Colour::Black, {msgid("muscovites"), msgid("attackers")}}};
  if (settings.black_starts) std::swap(seats[0], seats[1]);
  return std::make_shared<TablutGame>(Setup{selection, board, seats, plan}, settings);
}

}  // namespace

std::vector<Entry> entries() {
  return {{
      .id = "tablut",
      .name = msgid("Tablut"),
      .aliases = {"tafl"},
      .origin = msgid("Lapland"),
      .category = Category::Hunt,
      .summary = msgid("A besieged king and his guard run for the edge of the board."),
      .aim = msgid("White, the Swedes, must bring the king to any square of the edge. Black, the "
                   "Muscovites, must catch him first."),
      .rules = {msgid("White starts. Every piece moves like a rook in chess: as far as you like "
                      "along its row or column, without jumping. The centre square is the throne. "
                      "Anyone may cross it when it is empty, but only the king may stop there."),
                msgid("You take a soldier by moving so that he stands between two of your pieces, "
                      "in a row or a column. One move can take several, and the king fights like "
                      "the others. It is safe to move between two enemies yourself."),
                msgid("The king is caught when Black closes all four of his sides. Next to the "
                      "throne, three soldiers are enough."),
                msgid("When White's move opens a way out for the king, 'Raichi' is called as a "
                      "warning; with two ways out, 'Tuichu'."),
                ends_rule},
      .notation =
          msgid("Type the square that the piece leaves and the one that it reaches: e3-b3."),
      .readings = msgid("The set-up is the one that Linnaeus drew in 1732. White moves first, "
                        "soldiers are not taken against the throne, and a king with two ways out "
                        "must still walk out. The limit of 100 quiet turns is not traditional."
                        " The variant ashton follows the Challenge's referee program, without its "
                        "clocks; a side that cannot move loses there too."),
      .variants =
          {{msgid("slow-king"), msgid("The king moves one square at a time."), "ashton"},
           {msgid("unarmed-king"), msgid("The king takes no part in captures."), "ashton"},
           {msgid("tuichu-wins"), msgid("White wins as soon as the king has two ways out."),
            "ashton"},
           {"linnaeus",
            msgid("The tournament rules. Black starts. Soldiers can be taken against the "
                  "empty throne. Away from the throne and its four neighbours, the king is "
                  "taken between two like a soldier. Black also wins by encircling all of "
                  "White's pieces, or when a position comes up for the third time."),
            "ashton"},
           {.id = msgid("defenders-first"),
            .summary = msgid("The championship's rules: those of linnaeus, but White starts."),
            .excludes = "ashton",
            .implies = "linnaeus"},
           {"ashton",
            msgid("The rules of Bologna's Tablut Challenge. No piece may enter or cross the "
                  "throne, nor a camp, the four squares where Black starts on each side, unless"
                  " its move begins in that camp. Soldiers outside the camps can be taken "
                  "against the throne or a camp. Away from the throne and its four neighbours, "
                  "the king is taken between two soldiers, or one and a camp. Only a position "
                  "that comes up for the second time draws.")}},
      .slight_variants = {"tuichu-wins", "defenders-first"},
      .parameters = tablut_parameters,
      .opening_actions = 2,
      .foreign = &foreign(),
      .make = make_tablut,
  }};
}

}  // namespace jeux::tablut

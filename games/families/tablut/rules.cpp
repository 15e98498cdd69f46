#include "games/families/tablut/rules.hpp"

namespace jeux::tablut {

Rules::Rules(const Board& board, Settings settings) : settings_(settings) {
  start_.white = set_of<Squares>(board.points("e3 e4 e6 e7 c5 d5 f5 g5"));
  start_.black = set_of<Squares>(board.points("d1 e1 f1 e2 d9 e9 f9 e8 a4 a5 a6 b5 i4 i5 i6 h5"));
  start_.king = throne;
}

}  // namespace jeux::tablut

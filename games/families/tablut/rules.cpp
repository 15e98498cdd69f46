#include "games/families/tablut/rules.hpp"

namespace jeux::tablut {

Rules::Rules(const Board& board, Settings settings) : settings_(settings), terrain_(settings) {
  start_.white = set_of<Squares>(board.points("e3 e4 e6 e7 c5 d5 f5 g5"));
  start_.black = all_camps;
  start_.king = throne;
}

}  // namespace jeux::tablut

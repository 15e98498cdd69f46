#include "games/families/hunts/index.hpp"

namespace jeux::hunts {

Index::Index(const Rules& rules, const Board& board) : rules_(rules), pieces_(board.size()) {
  const State start = rules.start();
  const Terrain& terrain = rules.terrain();
  const bool plain = (terrain.fortress | terrain.sanctuary | terrain.piles) == 0 &&
                     start.in_hand == 0 && rules.settings().capture == Capture::Chain;
  if (!plain || board.size() > 25 || count(start.chiefs) > 1 || count(start.men) > 12) return;
  pieces_ = Arrangements(board.size(), board.symmetries());
  for (int men = rules.settings().men_beaten_at + 1; men <= count(start.men); ++men) {
    pieces_.add(1, men);
    slices_.push_back(2 * size_of(pieces_.slices()));
  }
}

}  // namespace jeux::hunts

#include "games/api/position.hpp"

namespace jeux {

void Position::rewind(std::size_t kept) {
  while (history().size() > kept) undo();
}

Words Position::tokens() const {
  Words spelled;
  for (const Action action : actions()) spelled.push_back(game().token(action));
  return spelled;
}

Words Position::tokens_seen_by(Seat viewer) const {
  Words spelled;
  for (const Action action : history_seen_by(viewer)) spelled.push_back(game().token(action));
  return spelled;
}

bool Position::mid_turn() const {
  return !history().empty() && !history().back().ends_turn && history().back().actor == actor();
}

}  // namespace jeux

#include "src/learn/goal.hpp"

#include "base/translation.hpp"
#include "games/notation/wording.hpp"

namespace jeux::learn {

std::string Goal::hint(const Position& position) const {
  const Action first = solution(position).front();
  const Gesture gesture = position.gesture(first);
  if (!gesture.card.empty()) return tr("Think about the card {}.", gesture.card);
  if (gesture.points.empty()) return tr("Think about the choice '{}'.", gesture.button);
  return tr("Look at {}.", shown_point(position.game().board(), gesture.points.front()));
}

}  // namespace jeux::learn

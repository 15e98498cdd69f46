#include "src/learn/goal.hpp"

#include <span>

#include "base/translation.hpp"
#include "games/notation/wording.hpp"

namespace jeux::learn {

std::string Goal::hint(const Position& position) const {
  const Action first = solution(position).front();
  const Gesture gesture = position.gesture(first);
  if (!gesture.card.empty()) return tr("Think about the card {}.", gesture.card);
  if (gesture.points.empty()) return tr("Think about the choice '{}'.", gesture.button);
  const Point point = gesture.points.front();
  if (position.game().plan().sites[point].role == Role::Base)
    return tr("Look at the pieces that are waiting.");
  return tr("Look at {}.", shown_point(position.game().board(), point));
}

std::vector<Action> actions_since(const Position& position, std::size_t length) {
  std::vector<Action> actions;
  for (const Played& played : std::span(position.history()).subspan(length))
    actions.push_back(played.action);
  return actions;
}

}  // namespace jeux::learn

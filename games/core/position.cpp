#include "games/core/position.hpp"

#include "games/core/error.hpp"
#include "games/core/text.hpp"
#include "games/core/typed_move.hpp"

namespace jeux {

void Position::rewind(std::size_t kept) {
  while (history().size() > kept) undo();
}

Words Position::tokens() const {
  Words spelled;
  for (const Action action : actions()) spelled.push_back(game().token(action));
  return spelled;
}

bool Position::mid_turn() const {
  return !history().empty() && !history().back().ends_turn && history().back().actor == actor();
}

Action Position::require(std::string_view token) const {
  if (const std::optional<Action> action = find(token)) return *action;
  const TypedMove typed = read_typed_move(*this, token);
  std::string cause = typed.refusal;
  if (cause.empty()) {
    Words spelled;
    for (const Action action : typed.actions) spelled.push_back(game().token(action));
    cause = tr("it is written {}", join(spelled, " "));
  }
  throw Error(tr("'{}' is refused: {}", printable(token), cause));
}

}  // namespace jeux

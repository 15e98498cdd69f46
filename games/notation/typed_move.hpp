#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/api/position.hpp"

namespace jeux {

/// How many of the last actions a typed move can depend on: a chain goes on from its last jump.
inline constexpr std::size_t chain_context = 16;

struct TypedMove {
  /// One action, or several of one turn; none if the text is refused.
  std::vector<Action> actions;
  /// The rule that refuses the text, or the moves between which it does not choose.
  std::string refusal;
};

/// Reads an action or a whole turn as people spell them: `e3-h3`, `E3 H3`, `e3h3`, `e3xh3`,
/// `a1-c3-e5`, `d2-d3xg7`. The text is matched against the legal tokens and never split on its own,
/// because `x` is a column on one board.
TypedMove read_typed_move(const Position& position, std::string_view text);

/// The legal action with exactly this token, or an Error that says which rule refuses it.
Action legal_action(const Position& position, std::string_view token);

}  // namespace jeux

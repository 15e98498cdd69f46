#pragma once

#include <string_view>

#include "games/core/spelling.hpp"
#include "src/completion/candidates.hpp"

namespace jeux::completion {

/// The game that the rest of the line names, if any.
struct Context {
  std::string game;
  Words variants;
};

/// The values of an option, from the way that its help shows them: "GAME|all", "SEATS", "1-10".
/// They keep the items of a list that are already typed, and are not yet sifted by the last.
Offer values_of(const Option& option, std::string_view typed, const Context& context);

}  // namespace jeux::completion

#pragma once

#include <string_view>

#include "base/spelling.hpp"
#include "src/cli/completion/candidates.hpp"

namespace jeux::cli::completion {

/// The game that the rest of the line names, if any.
struct Context {
  std::string game;
  Words variants;
};

/// The values of a type.
/// They keep the items of a list that are already typed, and are not yet sifted by the last.
Offer values_of(const parser::ValueType& type, std::string_view typed, Context context);

}  // namespace jeux::cli::completion

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/api/position.hpp"

namespace jeux::record {

struct RefusedMove {
  std::string move;
  std::string rule;
};

/// In any program's spelling, or in French.
bool is_pass(std::string_view word);

/// Plays an action or a turn as people type them, after any forced pass or `stop` that was left
/// out. If it is refused, the position is as it was.
std::optional<RefusedMove> play_typed(Position& position, std::string_view text);

/// Also takes a transcript, such as `f5d6c3` or `FfBe`, which is played as far as it is legal.
std::optional<RefusedMove> play_word(Position& position, std::string_view word);

}  // namespace jeux::record

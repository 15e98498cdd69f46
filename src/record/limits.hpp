#pragma once

// What a file may hold: far above real files, and low enough that junk is refused at once. The
// number of games is free, since they are read one at a time. Those that the readers of forms
// need are in transcript.hpp.

#include <cstddef>

#include "games/notation/transcript.hpp"

namespace jeux::record {

inline constexpr std::size_t longest_comment_bytes = std::size_t{64} << 10U;
inline constexpr std::size_t largest_game_bytes = std::size_t{16} << 20U;
inline constexpr std::size_t most_game_tags = 1'000;

}  // namespace jeux::record

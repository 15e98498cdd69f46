#pragma once

#include "src/plain/line_reader.hpp"
#include "src/session/options.hpp"
#include "src/session/table.hpp"

namespace jeux {

/// Plays in line mode, until the game or the input ends. It reads only when a person must act;
/// except at a shared table, where what is typed as the game goes on is answered at once.
Parting play_in_lines(Table& table, const PlayOptions& options, LineReader& input);

}  // namespace jeux

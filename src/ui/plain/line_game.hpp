#pragma once

#include "src/session/detour.hpp"
#include "src/storage/options.hpp"
#include "src/ui/plain/line_reader.hpp"

namespace jeux::ui::plain {

/// Plays in line mode, until the game or the input ends. It reads only when a person must act;
/// except at a shared table, where what is typed as the game goes on is answered at once.
session::Parting play_in_lines(session::GameClient& client, const storage::PlayOptions& options,
                               LineReader& input, const session::TakeDetour& detour = {});

}  // namespace jeux::ui::plain

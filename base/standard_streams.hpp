#pragma once

namespace jeux {

/// Fills the place of each standard stream that is closed, which the next file or pipe to be opened
/// would otherwise take. Reading it then meets the end at once, and writing it still fails.
void occupy_closed_streams();

}  // namespace jeux

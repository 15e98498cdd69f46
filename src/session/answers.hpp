#pragma once

// Answers to the commands that only look at a game.

#include "src/drawing/page.hpp"
#include "src/session/table.hpp"

namespace jeux {

/// For `moves`, `pieces`, `history`, `dice` and `position`. Throws an Error.
Words answer(const Table& table, Verb verb);

/// What a scene holds beside its board: each seat's counts, the throw, the hand and the notes.
Words describe_surroundings(const Game& game, const Scene& scene);
/// "in hand 9", for each count of a seat.
Words tallies_of(const Scene& scene, Seat seat);

/// A table of the commands, each after the prefix.
void list_verbs(Page& page, std::string_view prefix);

/// Throws an Error if looking into the game would betray a hand.
void require_no_secrets(const Table& table);

}  // namespace jeux

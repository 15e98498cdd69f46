#pragma once

// Answers to the commands that only look at a game.

#include "src/session/game_client.hpp"

namespace jeux::session {

/// For `moves`, `pieces`, `history`, `dice` and `position`. Throws an Error.
Words answer(const GameClient& client, Verb verb);

/// Where the pieces stand, and what lies beside the board.
Words describe_scene(const Game& game, const Scene& scene);
/// What a scene holds beside its board: each seat's counts, the throw, the hand and the notes.
Words describe_surroundings(const Game& game, const Scene& scene);
/// "4: moves back 4", for each rank of the hand.
Words card_glosses(const Scene& scene);
/// "9 in hand", for each count of a seat.
Words tallies_of(const Scene& scene, Seat seat);

/// Throws an Error in a game, as opposed to an exercise.
void require_task(const GameClient& client);
/// Throws an Error if looking into the game would betray a hand.
void require_no_secrets(const GameClient& client);

}  // namespace jeux::session
